/* One request and its reply, in plain structs: begin it, write the body, finish it, send the reply
 * and end it. Every refusal is settled before the reply's first byte. */
#pragma once

#include "api/base/buffer.h"
#include "api/http/reply.h"
#include "api/http/routes.h"
#include "api/read/gunzip.h"
#include "api/read/input.h"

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
    Sink *sink; /* takes the body, or is NULL if the body is not wanted */
    Gunzip *gunzip;
    Input *input;
    struct CheckRequest *check;
    struct GradeRequest *grade;
    Reply reply;
} Exchange;

/* Fill `hooks`, `request`, `route` and the memory's limiter and heap of a zeroed Exchange first. A
 * fault that is already set becomes the reply. Returns false if the request is refused whatever its
 * body. */
bool exchange_begin(Exchange *exchange);

void exchange_write(Exchange *exchange, Bytes bytes);

/* Makes `fault` the reply, whatever has happened so far, and frees the memory at once. */
void exchange_refuse(Exchange *exchange, const Fault *fault);

/* Fills `reply`, which is valid until exchange_end. */
void exchange_finish(Exchange *exchange);

void exchange_end(Exchange *exchange);
