/* The request headers that the server acts on, and what it decides from them alone. */
#pragma once

#include <microhttpd.h>

#include "api/http/call.h"
#include "server/settings.h"

enum { LONGEST_REQUEST_ID = 128 };

/* A header that is absent is NULL. Of one that is repeated, the first is kept, but all of Accept
 * and Via. */
typedef struct {
    const char *length, *transfer_encoding, *expect, *host, *via;
    const char *authorization, *origin, *preflight_method, *request_id;
    const char *accept, *content_type, *content_encoding;
    bool conflicting;      /* two lengths differ, or the transfer encoding is repeated */
    const char *malformed; /* how a line breaks the syntax, or NULL */
    bool http_1_0, out_of_memory;
    Memory memory; /* for values that had to be trimmed or joined */
    char *joined;
} Headers;

void headers_collect(Headers *headers, struct MHD_Connection *connection, const char *version);
void headers_release(Headers *headers);

/* Whether the request is HTTP/1.0, or a proxy says in Via that it was on its way here. */
bool headers_came_over_http_1_0(const Headers *headers);

/* Sets the request's length. Refuses what RFC 9112 forbids and libmicrohttpd would accept or hang
 * on. */
MUST_USE bool headers_check_framing(const Headers *headers, BodyLimit limit, Request *request,
                                    Fault *fault);

/* NULL if there is none. */
const char *headers_bearer_token(const Headers *headers);

/* Tells who is calling from the token. On a server with no token, every caller is the course. */
Caller headers_caller(const Headers *headers, const Settings *settings);

/* The value for Access-Control-Allow-Origin, or NULL. */
const char *headers_allowed_origin(const Headers *headers, const Settings *settings);

/* The client's request id if it is safe to repeat in a header and a log line, or NULL. */
const char *headers_request_id(const Headers *headers);

/* Returns false, for the fault of a body over the limit. */
bool refuse_large_body(BodyLimit limit, Fault *fault);
