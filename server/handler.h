/* Follows a request through libmicrohttpd's callbacks. Each connection has its own thread, so a
 * callback may block. */
#pragma once

#include <microhttpd.h>

#include "api/http/exchange.h"
#include "runner/program.h"
#include "server/metrics.h"
#include "server/settings.h"

/* What all connections share. Each callback's `server` argument points at it. */
typedef struct {
    ServerHooks hooks;
    const Settings *settings;
    atomic_bool stopping;
    uint64_t id_prefix; /* random, so that replicas make different request ids */
    _Atomic uint64_t id_count;
    RunOptions run_options;
    unsigned max_connections;
    _Atomic uint64_t connections, refused_connections;
    Budget budget;
    Queue cores, jobs; /* for heavy requests, and for submissions */
    _Atomic size_t submission_count;
    _Atomic size_t try_bytes; /* the memory of the students' tries that wait or run */
    DeadlineList deadlines;
    RouteMetrics *metrics;
    Log log;
} Server;

/* Counts and logs a connection that is closed before it can send a request. */
void note_refused_connection(Server *server);

/* In the order that libmicrohttpd calls them. */
void handle_connection(void *server, struct MHD_Connection *handle, void **context,
                       enum MHD_ConnectionNotificationCode event);
void *handle_request_line(void *server, const char *target, struct MHD_Connection *handle);
size_t handle_escapes(void *unused, struct MHD_Connection *handle, char *text);
enum MHD_Result handle_request(void *server, struct MHD_Connection *handle, const char *path,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, void **context);
void handle_end(void *server, struct MHD_Connection *handle, void **context,
                enum MHD_RequestTerminationCode reason);
