/* What a route's handler works with: a request, its memory and its reply. */
#pragma once

#include "api/base/buffer.h"
#include "api/http/reply.h"
#include "api/http/routes.h"

/* More than any route takes, so a longer query is refused whichever of it is kept. */
enum { MAX_PARAMETERS = 4 };

typedef struct {
    const char *name, *value;
} Parameter;

/* The strings must last until the exchange is finished. A header that is absent is NULL. */
typedef struct {
    const char *method, *path;
    const char *accept, *content_type, *content_encoding;
    Parameter parameters[MAX_PARAMETERS];
    size_t parameter_count;
    size_t max_length; /* the body as it is sent is no longer than this */
    size_t max_body;   /* the server's --max-body; see route_max_body */
    bool needs_length; /* the reply must state its length, at the cost of making it twice */
} Request;

/* The value of a query parameter, or NULL. `name` may be NULL. */
const char *request_parameter(const Request *request, const char *name);

/* What only the server knows. */
typedef struct ServerHooks {
    bool (*is_stopping)(struct ServerHooks *hooks);
    void (*write_metrics)(struct ServerHooks *hooks, Buffer *buffer);
} ServerHooks;

typedef struct {
    ServerHooks *hooks;
    Request request;
    Route route;
    Memory memory;
    Fault fault;
    void *body; /* the handler's own reader of the body, in `memory` */
    Reply reply;
} Call;
