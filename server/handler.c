/* Follows a request through libmicrohttpd's callbacks. Each connection has its own thread, so a
 * callback may block. */
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "server/call.h"
#include "server/spares.h"

/* Between requests, the next request line must arrive within the idle timeout. */
static void fall_idle(Connection *connection, int64_t now) {
    await_client(connection);
    connection->watched.deadline = NEVER;
    connection->watched.idle_since = now;
}

void handle_connection(void *server, struct MHD_Connection *handle, void **context,
                       enum MHD_ConnectionNotificationCode event) {
    Watch *watch = &((Server *)server)->watch;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        if (*context) {
            watch_remove(watch, &((Connection *)*context)->watched);
            free(*context);
        }
        return;
    }
    Connection *connection = *context = calloc(1, sizeof *connection);
    if (connection) {
        connection->server = server;
        connection->handle = handle;
        connection->gate = ration_gate(connection);
        connection->watched.socket =
            MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        fall_idle(connection, clock_now());
        watch_add(watch, &connection->watched);
    }
}

void *handle_request_line(void *server, const char *target, struct MHD_Connection *handle) {
    (void)target;
    Connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (connection) {
        Call *call = &connection->call;
        *call = (Call){.started = clock_now(), .record = {.id = call->id, .method = "other"}};
        await_client(connection);
        connection->watched.idle_since = 0;
        connection->watched.deadline =
            call->started + ((Server *)server)->settings->request_timeout * SECOND;
    }
    return connection;
}

/* An escaped NUL would cut the text short, so that /health%00x became /health. */
size_t handle_escapes(void *unused, struct MHD_Connection *handle, char *text) {
    (void)unused;
    (void)handle;
    return strstr(text, "%00") ? strlen(text) : MHD_http_unescape(text);
}

static void name_call(Connection *connection) {
    Call *call = &connection->call;
    const char *given = headers_request_id(&call->headers);
    if (given) {
        memcpy(call->id, given, strlen(given));
        return;
    }
    uint64_t parts[] = {connection->server->id_prefix, ++connection->server->id_count};
    for (size_t i = 0; i < 32; i++) {
        call->id[i] = "0123456789abcdef"[parts[i / 16] >> (60 - i % 16 * 4) & 0xf];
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
    Call *call = &connection->call;
    Exchange *exchange = &call->exchange;
    const Headers *headers = &call->headers;
    headers_collect(&call->headers, connection->handle);
    name_call(connection);
    exchange->request = (Request){.method = method,
                                  .path = path,
                                  .accept = headers->accept,
                                  .content_type = headers->content_type,
                                  .content_encoding = headers->content_encoding};
    MHD_get_connection_values(connection->handle, MHD_GET_ARGUMENT_KIND, collect_parameter,
                              &exchange->request);
    exchange->host = &connection->server->host;
    exchange->route = route_find(path);
    exchange->memory = (Memory){.gate = &connection->gate, .heap = &heap_with_spares};
    call->record.route = exchange->route.number;
    call->record.method = known_method(method);

    if (!headers_check_framing(headers, settings, &exchange->request, &exchange->fault)) {
        return true;
    }
    call->preflight = settings->origin_count > 0 && strcmp(method, "OPTIONS") == 0 &&
                      headers->origin && headers->preflight_method;
    if (call->preflight) {
        return false;
    }
    bool admitted = !settings->token || route_is_public(&exchange->route) ||
                    headers_check_token(headers, settings->token, &exchange->fault);
    return !(admitted && exchange_begin(exchange)) && headers->expect;
}

static void receive(Connection *connection, Bytes bytes) {
    const Settings *settings = connection->server->settings;
    Call *call = &connection->call;
    call->record.bytes_in += bytes.size;
    if (call->record.bytes_in <= settings->max_body) {
        exchange_write(&call->exchange, bytes);
    } else if (call->exchange.fault.kind != FAULT_UNAUTHORIZED) {
        Fault fault;
        refuse_large_body(settings, &fault);
        exchange_refuse(&call->exchange, &fault);
    }
    if (call->exchange.memory.held == 0) {
        ration_release(connection);
    }
}

static enum MHD_Result finish(Connection *connection) {
    Call *call = &connection->call;
    if (call->preflight) {
        call->exchange.reply.status = 204;
    } else {
        exchange_finish(&call->exchange);
    }
    return respond(connection);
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
    Call *call = &connection->call;
    enum MHD_Result result = MHD_YES;
    connection->watched.hear_by = NEVER; /* the time that we take is not the client's silence */
    if (!call->begun) {
        call->begun = true;
        call->early = begin(connection, path, method);
        result = call->early ? finish(connection) : MHD_YES;
    } else if (bytes.size > 0) {
        receive(connection, bytes);
    } else {
        result = finish(connection);
    }
    await_client(connection);
    return result;
}

/* Closing a socket with bytes unread resets it, and a client that is still sending then sees a
 * broken pipe and not our answer. So read on until it stops or its deadline passes. */
static void linger(Connection *connection) {
    struct pollfd peer = {.fd = connection->watched.socket, .events = POLLIN};
    char discarded[64 * 1024];
    shutdown(peer.fd, SHUT_WR);
    while (!connection->watched.expired && poll(&peer, 1, -1) > 0 &&
           recv(peer.fd, discarded, sizeof discarded, 0) > 0) {
        await_client(connection);
    }
}

void handle_end(void *server, struct MHD_Connection *handle, void **context,
                enum MHD_RequestTerminationCode reason) {
    (void)handle;
    Connection *connection = *context;
    if (!connection || *context == server) {
        return;
    }
    Call *call = &connection->call;
    exchange_end(&call->exchange);
    ration_release(connection);

    int64_t now = clock_now();
    bool completed = reason == MHD_REQUEST_TERMINATED_COMPLETED_OK;
    bool late = connection->watched.expired;
    Record *record = &call->record;
    record->duration = now - call->started;
    record->outcome = completed ? "completed" : late ? "timed_out" : "aborted";
    if (record->status == 0) {
        /* We sent nothing. An error means that libmicrohttpd refused it as broken HTTP. */
        record->status = late ? 408 : reason == MHD_REQUEST_TERMINATED_WITH_ERROR ? 400 : 499;
    }
    if (!call->begun) {
        name_call(connection);
    }
    metrics_count(connection->server->metrics, record);
    log_request(&connection->server->log, record);

    if (call->early && completed) {
        linger(connection);
    }
    fall_idle(connection, now);
}
