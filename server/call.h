/* The state shared by the files of the server: its own, a connection's and a request's. */
#pragma once

#include "server/clock.h"
#include "server/headers.h"
#include "server/metrics.h"

typedef struct {
    Host host; /* first, so that its functions can take it for the Server */
    const Settings *settings;
    atomic_bool stopping;
    uint64_t id_prefix; /* random, so that replicas make different request ids */
    _Atomic uint64_t id_count;
    Budget budget;
    Watch watch;
    RouteMetrics *metrics;
    Log log;
} Server;

typedef struct {
    int64_t started;
    bool begun;     /* the headers have been seen */
    bool preflight; /* to be answered by the server itself */
    bool early;     /* answered without reading the body */
    bool rationed;  /* has been to the budget */
    Headers headers;
    char id[LONGEST_REQUEST_ID + 1];
    Record record;
    Share share;
    Exchange exchange;
} Call;

/* Only the connection's own thread touches this, apart from `watched`. */
typedef struct {
    Server *server;
    struct MHD_Connection *handle;
    Watched watched;
    Gate gate;
    Call call; /* the current request */
} Connection;

/* Starts the idle timeout anew. */
static inline void await_client(Connection *connection) {
    connection->watched.hear_by = clock_now() + connection->server->settings->idle_timeout * SECOND;
}

/* handler.c: libmicrohttpd's callbacks, in the order that it makes them. */
void handle_connection(void *server, struct MHD_Connection *handle, void **context,
                       enum MHD_ConnectionNotificationCode event);
void *handle_request_line(void *server, const char *target, struct MHD_Connection *handle);
size_t handle_escapes(void *unused, struct MHD_Connection *handle, char *text);
enum MHD_Result handle_request(void *server, struct MHD_Connection *handle, const char *path,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, void **context);
void handle_end(void *server, struct MHD_Connection *handle, void **context,
                enum MHD_RequestTerminationCode reason);

/* ration.c: holds a request's Memory to the budget. */
Gate ration_gate(Connection *connection);
void ration_release(Connection *connection);

/* respond.c: queues the call's reply, or a 503 where there is no Connection to hold a call. */
enum MHD_Result respond(Connection *connection);
enum MHD_Result respond_out_of_memory(struct MHD_Connection *handle);
