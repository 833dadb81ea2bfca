#include "server/respond.h"

#include <stdio.h>

enum { BLOCK = 64 * 1024 };

/* The page may load only our own files and call only this server. */
static const char page_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'";

/* Returns how many of the body's next bytes it put in the buffer, which is 0 only at the end. */
static size_t take_body(Reply *reply, char *buffer, size_t room) {
    Stream *rest = reply->rest;
    size_t size = 0;
    while (size < room && (reply->body.size > 0 || !rest->done)) {
        if (reply->body.size == 0 && rest->fill && room - size >= SMALLEST_FILL) {
            return size + rest->fill(rest, buffer + size, room - size);
        }
        if (reply->body.size == 0) {
            reply->body = rest->next(rest);
        }
        size_t count = size_min(room - size, reply->body.size);
        memcpy(buffer + size, reply->body.data, count);
        reply->body = bytes_after(reply->body, count);
        size += count;
        if (reply->is_live && size > 0) {
            break;
        }
    }
    return size;
}

/* libmicrohttpd stops asking when the client hangs up, and so the work stops. */
static ssize_t read_reply(void *context, uint64_t position, char *buffer, size_t room) {
    (void)position;
    Responder *responder = context;
    deadlines_begin_work(responder->deadlines);
    size_t size = take_body(responder->reply, buffer, room);
    deadlines_end_work(responder->deadlines);
    /* A cancelled answer ends early, and must not look whole. Events end with their own error. */
    if (responder->deadlines->cancellation && !responder->reply->is_live) {
        return MHD_CONTENT_READER_END_WITH_ERROR;
    }
    responder->entry->bytes_out += size;
    return size > 0 ? (ssize_t)size : MHD_CONTENT_READER_END_OF_STREAM;
}

static struct MHD_Response *create_response(Responder *responder) {
    Reply *reply = responder->reply;
    bool head = strcmp(responder->entry->method, "HEAD") == 0;
    if (!reply->rest) {
        responder->entry->bytes_out = head ? 0 : reply->body.size;
        return MHD_create_response_from_buffer(reply->body.size, (void *)reply->body.data,
                                               MHD_RESPMEM_PERSISTENT);
    }
    uint64_t length = reply->rest->length ? reply->rest->length : MHD_SIZE_UNKNOWN;
    return MHD_create_response_from_callback(length, BLOCK, read_reply, responder, NULL);
}

/* A NULL value leaves the header out. */
static bool add(struct MHD_Response *response, const char *name, const char *value) {
    return !value || MHD_add_response_header(response, name, value) == MHD_YES;
}

static bool add_cors_headers(struct MHD_Response *response, const Responder *responder) {
    const Settings *settings = responder->settings;
    const char *origin = headers_allowed_origin(responder->headers, settings);
    if (!origin) {
        return add(response, "Vary", settings->origin_count > 0 ? "Origin" : NULL);
    }
    if (!add(response, "Vary", "Origin") || !add(response, "Access-Control-Allow-Origin", origin)) {
        return false;
    }
    if (!responder->preflight) {
        return add(response, "Access-Control-Expose-Headers", "X-Request-Id, Retry-After");
    }
    return add(response, "Access-Control-Allow-Methods", "GET, HEAD, POST") &&
           add(response, "Access-Control-Allow-Headers",
               "Accept, Authorization, Content-Type, Content-Encoding, X-Request-Id") &&
           add(response, "Access-Control-Max-Age", "7200");
}

/* RFC 6750 names an error only if the request had a token. */
static const char *challenge(const Headers *headers) {
    return headers_bearer_token(headers) ? "Bearer realm=\"solverd\", error=\"invalid_token\""
                                         : "Bearer realm=\"solverd\"";
}

static bool add_headers(struct MHD_Response *response, const Responder *responder) {
    const Route *route = responder->route;
    unsigned status = responder->reply->status;
    bool is_live = responder->reply->is_live;
    char retry_after[24];
    snprintf(retry_after, sizeof retry_after, "%zu", size_max(responder->reply->retry_after, 1));
    bool cacheable = strcmp(responder->entry->method, "POST") != 0;
    return add(response, "Content-Type", responder->reply->content_type) &&
           add(response, "X-Request-Id", responder->entry->id) &&
           add(response, "X-Content-Type-Options", "nosniff") &&
           add(response, "Allow", status == 405 ? route_methods(route) : NULL) &&
           add(response, "WWW-Authenticate",
               status == 401 ? challenge(responder->headers) : NULL) &&
           add(response, "Retry-After", status == 503 ? retry_after : NULL) &&
           add(response, "Connection", responder->closing ? "close" : NULL) &&
           add(response, "Vary", route->problem && cacheable ? "Accept" : NULL) &&
           add(response, "Accept-Encoding", responder->reply->accept_encoding) &&
           add(response, "Cache-Control", route->asset || is_live ? "no-cache" : NULL) &&
           add(response, "X-Accel-Buffering", is_live ? "no" : NULL) && /* for nginx */
           add(response, "Content-Security-Policy", route->asset ? page_policy : NULL) &&
           add_cors_headers(response, responder);
}

static enum MHD_Result queue(struct MHD_Connection *handle, unsigned status,
                             struct MHD_Response *response, bool complete) {
    enum MHD_Result result = complete ? MHD_queue_response(handle, status, response) : MHD_NO;
    MHD_destroy_response(response);
    return result;
}

enum MHD_Result respond(struct MHD_Connection *handle, Responder *responder) {
    struct MHD_Response *response = create_response(responder);
    responder->entry->status = responder->reply->status;
    return queue(handle, responder->entry->status, response,
                 response && add_headers(response, responder));
}

enum MHD_Result respond_out_of_memory(struct MHD_Connection *handle) {
    Fault fault;
    Reply reply;
    fault_set(&fault, FAULT_OUT_OF_MEMORY, "the machine has no memory left for this connection");
    reply_fault(&reply, &fault);
    struct MHD_Response *response = MHD_create_response_from_buffer(
        reply.body.size, (void *)reply.body.data, MHD_RESPMEM_MUST_COPY);
    return queue(handle, reply.status, response,
                 response && add(response, "Content-Type", reply.content_type) &&
                     add(response, "Retry-After", "1") && add(response, "Connection", "close"));
}
