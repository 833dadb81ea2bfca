#include "server/handler.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "api/http/access.h"
#include "api/http/errors.h"
#include "server/block_pool.h"
#include "server/connection.h"

/* Between requests, the next request line must arrive within the idle timeout. */
static void fall_idle(Connection *connection, int64_t now) {
    deadlines_restart_idle(&connection->deadlines);
    connection->deadlines.request_deadline = NEVER;
    connection->deadlines.idle_since = now;
}

void handle_connection(void *server, struct MHD_Connection *handle, void **context,
                       enum MHD_ConnectionNotificationCode event) {
    DeadlineList *list = &((Server *)server)->deadlines;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        ((Server *)server)->connections--;
        if (*context) {
            deadlines_remove(list, &((Connection *)*context)->deadlines);
            free(*context);
        }
        return;
    }
    ((Server *)server)->connections++;
    Connection *connection = *context = calloc(1, sizeof *connection);
    if (connection) {
        connection->server = server;
        connection->handle = handle;
        connection->deadlines.idle_timeout = connection->server->settings->idle_timeout * SECOND;
        connection->deadlines.socket =
            MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        fall_idle(connection, clock_now());
        deadlines_add(list, &connection->deadlines);
    }
}

void note_refused_connection(Server *server) {
    server->refused_connections++;
    log_request(&server->log, &(LogEntry){.id = "",
                                          .method = "other",
                                          .outcome = "refused",
                                          .route = ROUTE_NONE,
                                          .status = 503,
                                          .reason = "there is no room for another connection"});
}

void *handle_request_line(void *server, const char *target, struct MHD_Connection *handle) {
    (void)target;
    Connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (connection) {
        RequestState *state = &connection->current;
        *state =
            (RequestState){.started = clock_now(), .entry = {.id = state->id, .method = "other"}};
        deadlines_restart_idle(&connection->deadlines);
        connection->deadlines.idle_since = 0;
        connection->deadlines.request_deadline =
            state->started + ((Server *)server)->settings->request_timeout * SECOND;
        admission_start(&state->admission, &connection->server->budget, &connection->server->cores,
                        &connection->deadlines);
    }
    return connection;
}

/* An escaped NUL would cut the text short, so that /health%00x became /health. */
size_t handle_escapes(void *unused, struct MHD_Connection *handle, char *text) {
    (void)unused;
    (void)handle;
    return strstr(text, "%00") ? strlen(text) : MHD_http_unescape(text);
}

static void assign_id(Connection *connection) {
    RequestState *state = &connection->current;
    const char *given = headers_request_id(&state->headers);
    if (given) {
        memcpy(state->id, given, strlen(given));
        return;
    }
    uint64_t parts[] = {connection->server->id_prefix, ++connection->server->id_count};
    for (size_t i = 0; i < 32; i++) {
        state->id[i] = "0123456789abcdef"[parts[i / 16] >> (60 - i % 16 * 4) & 0xf];
    }
}

static const char *known_method(const char *method) {
    static const char *const known[] = {"POST", "GET", "HEAD", "OPTIONS", "PUT", "DELETE", "PATCH"};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (strcmp(method, known[i]) == 0) {
            return known[i];
        }
    }
    return "other";
}

static enum MHD_Result collect_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                         const char *value) {
    (void)kind;
    Request *request = context;
    if (name[0] || value) {
        request->parameters[request->parameter_count++] = (Parameter){name, value ? value : ""};
    }
    return request->parameter_count < MAX_PARAMETERS ? MHD_YES : MHD_NO;
}

/* The path of a target, which a client may write as a whole URL, as it would to a proxy. */
static const char *path_of(const char *target) {
    const char *authority = strncasecmp(target, "http://", 7) == 0    ? target + 7
                            : strncasecmp(target, "https://", 8) == 0 ? target + 8
                                                                      : NULL;
    const char *path = authority ? strchr(authority, '/') : target;
    return path ? path : "/";
}

/* HTTP/1.0 has no chunks: a reply of unknown length ends when the connection does, so one that is
 * cut short would look whole. For HEAD, version 0.9.75 sends a stray last chunk. */
static bool needs_length(const char *method, const Headers *headers) {
    return headers_came_over_http_1_0(headers) || strcmp(method, "HEAD") == 0;
}

/* Returns true if the request must be answered now, without reading its body. That closes the
 * connection, so other refusals wait for the body and discard it. */
static bool begin(Connection *connection, const char *path, const char *method,
                  const char *version) {
    const Settings *settings = connection->server->settings;
    RequestState *state = &connection->current;
    Exchange *exchange = &state->exchange;
    const Headers *headers = &state->headers;
    headers_collect(&state->headers, connection->handle, version);
    assign_id(connection);
    exchange->call.request = (Request){.method = method,
                                       .path = path,
                                       .accept = headers->accept,
                                       .content_type = headers->content_type,
                                       .content_encoding = headers->content_encoding,
                                       .max_body = settings->max_body,
                                       .needs_length = needs_length(method, headers)};
    MHD_get_connection_values(connection->handle, MHD_GET_ARGUMENT_KIND, collect_parameter,
                              &exchange->call.request);
    exchange->call.hooks = &connection->server->hooks;
    exchange->call.route = route_find(path);
    exchange->call.memory =
        (Memory){.limiter = &state->admission.limiter, .heap = &block_pool_heap};
    state->entry.route = exchange->call.route.number;
    state->entry.method = known_method(method);

    if (!headers_check_framing(headers, route_max_body(&exchange->call.route, settings->max_body),
                               &exchange->call.request, &exchange->call.fault)) {
        return true;
    }
    state->preflight = settings->origin_count > 0 && strcmp(method, "OPTIONS") == 0 &&
                       headers->origin && headers->preflight_method;
    if (state->preflight) {
        return false;
    }
    exchange->call.caller = headers_caller(headers, settings);
    bool admitted = check_access(&exchange->call, settings->is_public);
    return !(admitted && exchange_begin(exchange)) && headers->expect;
}

static void take_core_if_heavy(RequestState *state) {
    Fault fault;
    if (state->exchange.sink && route_is_heavy(&state->exchange.call.route) &&
        !admission_take_core(&state->admission, &fault)) {
        exchange_refuse(&state->exchange, &fault);
    }
}

static void receive(Connection *connection, Bytes bytes) {
    RequestState *state = &connection->current;
    BodyLimit limit =
        route_max_body(&state->exchange.call.route, connection->server->settings->max_body);
    state->entry.bytes_in += bytes.size;
    if (state->entry.bytes_in <= limit.bytes) {
        take_core_if_heavy(state);
        exchange_write(&state->exchange, bytes);
    } else if (state->exchange.call.fault.kind != FAULT_UNAUTHORIZED) {
        Fault fault;
        refuse_large_body(limit, &fault);
        exchange_refuse(&state->exchange, &fault);
    }
}

static enum MHD_Result finish(Connection *connection) {
    RequestState *state = &connection->current;
    if (state->preflight) {
        state->exchange.call.reply.status = 204;
    } else {
        take_core_if_heavy(state);
        exchange_finish(&state->exchange);
        if (!state->exchange.call.reply.is_live) {
            admission_settle(&state->admission);
        }
    }
    state->responder =
        (Responder){.settings = connection->server->settings,
                    .headers = &state->headers,
                    .route = &state->exchange.call.route,
                    .reply = &state->exchange.call.reply,
                    .entry = &state->entry,
                    .deadlines = &connection->deadlines,
                    .preflight = state->preflight,
                    .closing = connection->server->stopping || connection->deadlines.cancellation};
    return respond(connection->handle, &state->responder);
}

enum MHD_Result handle_request(void *server, struct MHD_Connection *handle, const char *path,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, void **context) {
    Connection *connection = *context;
    Bytes bytes = {upload, *upload_size};
    *upload_size = 0;
    if (!connection || *context == server) {
        /* There was no memory for a Connection. Mark the first call and discard the body. */
        *context = server;
        return !connection || bytes.size > 0 ? MHD_YES : respond_out_of_memory(handle);
    }
    RequestState *state = &connection->current;
    enum MHD_Result result = MHD_YES;
    deadlines_begin_work(&connection->deadlines);
    if (!state->begun) {
        state->begun = true;
        state->early = begin(connection, path_of(path), method, version);
        result = state->early ? finish(connection) : MHD_YES;
    } else if (bytes.size > 0) {
        receive(connection, bytes);
    } else {
        result = finish(connection);
    }
    admission_leave_core(&state->admission);
    admission_shrink(&state->admission, state->exchange.call.memory.held);
    deadlines_end_work(&connection->deadlines);
    return result;
}

/* Closing a socket with bytes unread resets it, and a client that is still sending then sees a
 * broken pipe and not our answer. So read on until it stops or its deadline passes. */
static void linger(Connection *connection) {
    struct pollfd peer = {.fd = connection->deadlines.socket, .events = POLLIN};
    char discarded[64 * 1024];
    shutdown(peer.fd, SHUT_WR);
    while (!connection->deadlines.cancellation && poll(&peer, 1, -1) > 0 &&
           recv(peer.fd, discarded, sizeof discarded, 0) > 0) {
        deadlines_restart_idle(&connection->deadlines);
    }
}

/* How a request ended, and its status if we sent none. */
static void note_ending(LogEntry *entry, Cancellation cancellation,
                        enum MHD_RequestTerminationCode reason) {
    static const struct {
        const char *outcome;
        unsigned status;
    } endings[] = {[NOT_CANCELLED] = {"aborted", 499},
                   [CANCELLED_BY_CLIENT] = {"aborted", 499},
                   [CANCELLED_BY_DEADLINE] = {"timed_out", 408},
                   [CANCELLED_BY_STOP] = {"stopped", 503}};
    bool whole =
        reason == MHD_REQUEST_TERMINATED_COMPLETED_OK && (!cancellation || entry->status != 503);
    entry->outcome = whole ? "completed" : endings[cancellation].outcome;
    if (entry->status == 0 || (entry->status == 503 && cancellation == CANCELLED_BY_CLIENT)) {
        /* An error of its own means that libmicrohttpd refused the request as broken HTTP. */
        bool broken = !cancellation && reason == MHD_REQUEST_TERMINATED_WITH_ERROR;
        entry->status = broken ? 400 : endings[cancellation].status;
    }
}

void handle_end(void *server, struct MHD_Connection *handle, void **context,
                enum MHD_RequestTerminationCode reason) {
    (void)handle;
    Connection *connection = *context;
    if (!connection || *context == server) {
        return;
    }
    RequestState *state = &connection->current;
    const Call *call = &state->exchange.call;
    if (call->reply.is_live && call->fault.kind != FAULT_NONE) {
        state->entry.status = error_types[call->fault.kind].status; /* of the last event */
    }
    end_submission(&state->exchange.call);
    exchange_end(&state->exchange);
    headers_release(&state->headers);
    admission_shrink(&state->admission, 0);

    int64_t now = clock_now();
    bool completed = reason == MHD_REQUEST_TERMINATED_COMPLETED_OK;
    LogEntry *entry = &state->entry;
    entry->duration = now - state->started;
    note_ending(entry, connection->deadlines.cancellation, reason);
    if (entry->status == 503) {
        const Fault *fault = &call->fault;
        entry->reason = fault->kind != FAULT_NONE      ? fault->detail
                        : connection->server->stopping ? "the server is stopping"
                                                       : "no memory is left for the reply";
    }
    if (!state->begun) {
        assign_id(connection);
    }
    metrics_count(connection->server->metrics, entry);
    log_request(&connection->server->log, entry);

    if (state->early && completed) {
        linger(connection);
    }
    fall_idle(connection, now);
}
