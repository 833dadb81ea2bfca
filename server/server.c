/* Starts the server, enforces the deadlines from the main thread, and stops it. */
#include "server/server.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/handler.h"
#include "server/sockets.h"

enum {
    MAX_CONNECTIONS = 4096,
    SPARE_DESCRIPTORS = 16,
    /* Uploads arrive in pieces of half this size. It is zeroed after every request, so a larger one
     * would slow the small requests. */
    CONNECTION_MEMORY = 128 * 1024,
    /* jansson recurses up to 2,048 levels deep. Only the part that is used costs memory. */
    THREAD_STACK = 2 * 1024 * 1024,
};

#define EXPIRE_EVERY (50 * MILLISECOND)

static bool is_stopping(ServerHooks *hooks) {
    return CONTAINER_OF(hooks, Server, hooks)->stopping;
}

static void write_metrics(ServerHooks *hooks, Buffer *buffer) {
    Server *server = CONTAINER_OF(hooks, Server, hooks);
    metrics_write(server->metrics, budget_use(&server->budget), deadlines_count(&server->deadlines),
                  log_dropped(&server->log), buffer);
}

/* By default glibc learns to keep large freed blocks, in each thread's arena, and the process then
 * outgrows the budget. Fixed thresholds make it return them. */
static void tune_malloc(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    mallopt(M_TRIM_THRESHOLD, 512 * 1024);
#endif
}

/* Raises the limit on descriptors as far as allowed, and returns how many connections fit. */
static unsigned connection_limit(void) {
    const rlim_t wanted = MAX_CONNECTIONS + SPARE_DESCRIPTORS;
    struct rlimit limit = {0};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted) {
        return MAX_CONNECTIONS;
    }
    limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
    setrlimit(RLIMIT_NOFILE, &limit);
    return limit.rlim_cur > SPARE_DESCRIPTORS ? (unsigned)limit.rlim_cur - SPARE_DESCRIPTORS : 1;
}

/* A thread for each connection: in a pool, one slow solve stalls the others on its thread, and
 * version 0.9.75 loses sockets under epoll. */
static struct MHD_Daemon *start_daemon(Server *server, int listener) {
    /* clang-format off */
    return MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC,
        0, NULL, NULL, handle_request, server,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, connection_limit(),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)THREAD_STACK,
        MHD_OPTION_NOTIFY_CONNECTION, handle_connection, server,
        MHD_OPTION_URI_LOG_CALLBACK, handle_request_line, server,
        MHD_OPTION_UNESCAPE_CALLBACK, handle_escapes, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, handle_end, server,
        MHD_OPTION_END);
    /* clang-format on */
}

static bool signal_arrives(const sigset_t *signals) {
    struct timespec pause = clock_timespec(EXPIRE_EVERY);
    return sigtimedwait(signals, NULL, &pause) > 0;
}

/* MHD_stop_daemon drops unfinished replies, so first let the requests in flight end. */
static void stop(Server *server, struct MHD_Daemon *daemon) {
    server->stopping = true;
    int listener = MHD_quiesce_daemon(daemon);
    shutdown(listener, SHUT_RDWR); /* or new connections would hang in its backlog */
    int64_t give_up = clock_now() + server->settings->stop_timeout * SECOND;
    ConnectionCounts counts = {0};
    do {
        clock_sleep(EXPIRE_EVERY / 5);
        deadlines_expire(&server->deadlines);
        counts = deadlines_count(&server->deadlines);
    } while (counts.requests + counts.recent > 0 && clock_now() < give_up);
    MHD_stop_daemon(daemon);
}

static bool serve(Server *server, int listener, uint16_t port, const sigset_t *signals) {
    if (!server->metrics || !log_open(&server->log)) {
        return false;
    }
    struct MHD_Daemon *daemon = start_daemon(server, listener);
    if (daemon) {
        const char *host = server->settings->host;
        bool ipv6 = strchr(host, ':');
        printf("solverd is listening on http://%s%s%s:%u\n", ipv6 ? "[" : "", host, ipv6 ? "]" : "",
               port);
        fflush(stdout);
        while (!signal_arrives(signals)) {
            deadlines_expire(&server->deadlines);
        }
        stop(server, daemon);
    }
    log_close(&server->log);
    return daemon != NULL;
}

bool server_run(const Settings *settings) {
    /* Blocked before any thread starts, and then waited for. That also works as PID 1, for which
     * the kernel ignores a signal that has no handler. */
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    tune_malloc();

    uint16_t port = settings->port;
    int listener = socket_listen(settings->host, &port);
    if (listener < 0) {
        return false;
    }
    static Server server; /* static, for its Log */
    server.hooks = (ServerHooks){is_stopping, write_metrics};
    server.settings = settings;
    server.metrics = metrics_create();
    if (getrandom(&server.id_prefix, sizeof server.id_prefix, GRND_NONBLOCK) < 0) {
        server.id_prefix = (uint64_t)clock_now();
    }
    pthread_mutex_init(&server.deadlines.lock, NULL);
    budget_create(&server.budget, settings->memory_budget);

    bool served = serve(&server, listener, port, &signals);
    if (!served) {
        fprintf(stderr,
                "solverd: cannot start the server: out of memory, threads or descriptors\n");
    }
    budget_destroy(&server.budget);
    free(server.metrics);
    close(listener);
    return served;
}
