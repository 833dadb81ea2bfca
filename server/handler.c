#include "server/handler.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "server/admission.h"
#include "server/block_pool.h"
#include "server/respond.h"

typedef struct {
    int64_t started;
    bool begun;     /* the headers have been seen */
    bool preflight; /* to be answered by the server itself */
    bool early;     /* answered without reading the body */
    Headers headers;
    char id[LONGEST_REQUEST_ID + 1];
    LogEntry entry;
    Admission admission;
    Exchange exchange;
    Responder responder;
} RequestState;

/* Only the connection's own thread touches this, apart from `deadlines`. */
typedef struct {
    Server *server;
    struct MHD_Connection *handle;
    Deadlines deadlines;
    RequestState current;
} Connection;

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
        if (*context) {
            deadlines_remove(list, &((Connection *)*context)->deadlines);
            free(*context);
        }
        return;
    }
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
        admission_start(&state->admission, &connection->server->budget, &connection->deadlines);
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

/* Returns true if the request must be answered now, without reading its body. That closes the
 * connection, so other refusals wait for the body and discard it. */
static bool begin(Connection *connection, const char *path, const char *method) {
    const Settings *settings = connection->server->settings;
    RequestState *state = &connection->current;
    Exchange *exchange = &state->exchange;
    const Headers *headers = &state->headers;
    headers_collect(&state->headers, connection->handle);
    assign_id(connection);
    exchange->request = (Request){.method = method,
                                  .path = path,
                                  .accept = headers->accept,
                                  .content_type = headers->content_type,
                                  .content_encoding = headers->content_encoding};
    MHD_get_connection_values(connection->handle, MHD_GET_ARGUMENT_KIND, collect_parameter,
                              &exchange->request);
    exchange->hooks = &connection->server->hooks;
    exchange->route = route_find(path);
    exchange->memory = (Memory){.limiter = &state->admission.limiter, .heap = &block_pool_heap};
    state->entry.route = exchange->route.number;
    state->entry.method = known_method(method);

    if (!headers_check_framing(headers, settings, &exchange->request, &exchange->fault)) {
        return true;
    }
    state->preflight = settings->origin_count > 0 && strcmp(method, "OPTIONS") == 0 &&
                       headers->origin && headers->preflight_method;
    if (state->preflight) {
        return false;
    }
    bool admitted = !settings->token || route_is_public(&exchange->route) ||
                    headers_check_token(headers, settings->token, &exchange->fault);
    return !(admitted && exchange_begin(exchange)) && headers->expect;
}

static void receive(Connection *connection, Bytes bytes) {
    const Settings *settings = connection->server->settings;
    RequestState *state = &connection->current;
    state->entry.bytes_in += bytes.size;
    if (state->entry.bytes_in <= settings->max_body) {
        exchange_write(&state->exchange, bytes);
    } else if (state->exchange.fault.kind != FAULT_UNAUTHORIZED) {
        Fault fault;
        refuse_large_body(settings, &fault);
        exchange_refuse(&state->exchange, &fault);
    }
    if (state->exchange.memory.held == 0) {
        admission_release(&state->admission);
    }
}

static enum MHD_Result finish(Connection *connection) {
    RequestState *state = &connection->current;
    if (state->preflight) {
        state->exchange.reply.status = 204;
    } else {
        exchange_finish(&state->exchange);
    }
    state->responder = (Responder){.settings = connection->server->settings,
                                   .headers = &state->headers,
                                   .route = &state->exchange.route,
                                   .reply = &state->exchange.reply,
                                   .entry = &state->entry,
                                   .deadlines = &connection->deadlines,
                                   .preflight = state->preflight,
                                   .closing = connection->server->stopping};
    return respond(connection->handle, &state->responder);
}

enum MHD_Result handle_request(void *server, struct MHD_Connection *handle, const char *path,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, void **context) {
    (void)version;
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
    connection->deadlines.idle_deadline =
        NEVER; /* the time that we take is not the client's silence */
    if (!state->begun) {
        state->begun = true;
        state->early = begin(connection, path, method);
        result = state->early ? finish(connection) : MHD_YES;
    } else if (bytes.size > 0) {
        receive(connection, bytes);
    } else {
        result = finish(connection);
    }
    deadlines_restart_idle(&connection->deadlines);
    return result;
}

/* Closing a socket with bytes unread resets it, and a client that is still sending then sees a
 * broken pipe and not our answer. So read on until it stops or its deadline passes. */
static void linger(Connection *connection) {
    struct pollfd peer = {.fd = connection->deadlines.socket, .events = POLLIN};
    char discarded[64 * 1024];
    shutdown(peer.fd, SHUT_WR);
    while (!connection->deadlines.expired && poll(&peer, 1, -1) > 0 &&
           recv(peer.fd, discarded, sizeof discarded, 0) > 0) {
        deadlines_restart_idle(&connection->deadlines);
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
    exchange_end(&state->exchange);
    admission_release(&state->admission);

    int64_t now = clock_now();
    bool completed = reason == MHD_REQUEST_TERMINATED_COMPLETED_OK;
    bool late = connection->deadlines.expired;
    LogEntry *entry = &state->entry;
    entry->duration = now - state->started;
    entry->outcome = completed ? "completed" : late ? "timed_out" : "aborted";
    if (entry->status == 0) {
        /* We sent nothing. An error means that libmicrohttpd refused it as broken HTTP. */
        entry->status = late ? 408 : reason == MHD_REQUEST_TERMINATED_WITH_ERROR ? 400 : 499;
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
