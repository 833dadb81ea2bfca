/* Starts the server, enforces the deadlines from the main thread, and stops it. */
#include "server/server.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

#include "api/builtin/test_cache.h"
#include "runner/compiler_cache.h"
#include "runner/machine.h"
#include "server/block_pool.h"
#include "server/handler.h"
#include "server/process_limits.h"
#include "server/sockets.h"
#include "server/submissions.h"

enum {
    /* Uploads arrive in pieces of half this size. libmicrohttpd zeroes this memory after every
     * request, so a larger size would slow the small requests. */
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
    ServerFigures figures = {budget_use(&server->budget), deadlines_count(&server->deadlines),
                             server->refused_connections, log_dropped(&server->log),
                             queue_use(&server->cores),   queue_use(&server->jobs)};
    metrics_write(server->metrics, &figures, buffer);
}

/* libmicrohttpd's own limit would refuse a connection without telling us. */
static enum MHD_Result accept_connection(void *context, const struct sockaddr *address,
                                         socklen_t size) {
    (void)address;
    (void)size;
    Server *server = context;
    if (server->connections < server->max_connections) {
        return MHD_YES;
    }
    note_refused_connection(server);
    return MHD_NO;
}

/* libmicrohttpd's messages are the only sign that a connection could not get a thread or a
 * buffer. */
static void read_library_message(void *server, const char *format, va_list arguments) {
    (void)arguments;
    if ((strstr(format, "Failed to create") && strstr(format, "thread")) ||
        strstr(format, "Error allocating memory")) {
        note_refused_connection(server);
    }
}

/* A thread for each connection: in a pool, one slow solve stalls the others on its thread, and
 * version 0.9.75 loses sockets under epoll. */
static struct MHD_Daemon *start_daemon(Server *server, int listener) {
    /* clang-format off */
    return MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC |
            MHD_USE_ERROR_LOG,
        0, accept_connection, server, handle_request, server,
        MHD_OPTION_EXTERNAL_LOGGER, read_library_message, server,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, server->max_connections + MAX_LISTENERS,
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

/* Returns false if the time ran out first. */
static bool await_requests(Server *server, int64_t duration) {
    int64_t give_up = clock_now() + duration;
    ConnectionCounts counts = {0};
    do {
        clock_sleep(EXPIRE_EVERY / 5);
        deadlines_expire(&server->deadlines);
        counts = deadlines_count(&server->deadlines);
    } while (counts.requests + counts.recent > 0 && clock_now() < give_up);
    return counts.requests == 0;
}

/* MHD_stop_daemon drops unfinished replies, so first let the requests in flight end. */
static void finish_requests(Server *server) {
    if (await_requests(server, server->settings->stop_timeout * SECOND)) {
        return;
    }
    deadlines_cancel_all(&server->deadlines);
    if (!await_requests(server, TIME_TO_REFUSE + 4 * EXPIRE_EVERY)) {
        /* Some work does not heed its cancellation, and MHD_stop_daemon would wait for it. */
        log_close(&server->log);
        _exit(EXIT_SUCCESS);
    }
}

static void serve_until_signalled(Server *server, uint16_t port, const sigset_t *signals) {
    const char *host = server->settings->announced_host;
    bool ipv6 = strchr(host, ':');
    printf("solverd is listening on http://%s%s%s:%u\n", ipv6 ? "[" : "", host, ipv6 ? "]" : "",
           port);
    fflush(stdout);
    while (!signal_arrives(signals)) {
        deadlines_expire(&server->deadlines);
        block_pool_expire();
    }
}

/* libmicrohttpd takes one socket, so each has a daemon. */
static bool serve(Server *server, const Listeners *listeners, const sigset_t *signals) {
    if (!server->metrics || !log_open(&server->log)) {
        return false;
    }
    struct MHD_Daemon *daemons[MAX_LISTENERS];
    size_t started = 0;
    while (started < listeners->count &&
           (daemons[started] = start_daemon(server, listeners->sockets[started]))) {
        started++;
    }
    if (started == listeners->count) {
        serve_until_signalled(server, listeners->port, signals);
    }
    server->stopping = true;
    for (size_t i = 0; i < started; i++) {
        /* Without the shutdown, new connections would hang in the backlog. */
        shutdown(MHD_quiesce_daemon(daemons[i]), SHUT_RDWR);
    }
    finish_requests(server);
    for (size_t i = 0; i < started; i++) {
        MHD_stop_daemon(daemons[i]);
    }
    log_close(&server->log);
    return started == listeners->count;
}

/* Each connection has a thread, so the connections and the jobs share the limit on processes. The
 * jobs get what they can use, and the connections get the rest. Returns the number of jobs. */
static size_t share_out_tasks(Server *server) {
    enum { LEAST_CONNECTIONS = 32, OWN_THREADS = 8 };
    size_t tasks = count_free_tasks();
    size_t for_jobs = tasks - size_min(tasks, LEAST_CONNECTIONS + OWN_THREADS);
    size_t jobs = count_fitting_jobs(server->settings->jobs, for_jobs);
    if (jobs < server->settings->jobs) {
        fprintf(stderr, "solverd: the limit on " TASK_LIMIT_NAME " lowers --jobs to %zu\n",
                size_max(jobs, 1));
    }
    server->run_options.few_processes = jobs == 0;
    server->max_connections = (unsigned)size_min(
        server->max_connections, for_jobs - jobs * tasks_per_job() + LEAST_CONNECTIONS);
    return size_max(jobs, 1);
}

bool server_run(const Settings *settings, Fault *fault) {
    /* The signals are blocked before any thread starts, and then waited for. That also works as PID
     * 1, for which the kernel ignores a signal that has no handler. */
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    limits_tune_malloc();
    block_pool_create(address_space_is_limited() ? 0 : settings->memory_budget / 4);

    /* As PID 1, the server inherits the processes of a worker that was ended, which must not stay
     * as zombies. */
    signal(SIGCHLD, SIG_IGN);
    static Server server; /* static, for its Log */
    server.settings = settings;
    server.run_options.time_factor = settings->time_factor;
    server.run_options.secret_paths = settings->secret_paths;
    routes_add_problems(settings->problems, settings->problem_count);
    server.max_connections =
        limits_count_connections((settings->run_programs ? 3 * settings->jobs + CACHE_FILES : 0) +
                                 3 * settings->problem_count);
    size_t jobs = settings->run_programs ? share_out_tasks(&server) : 0;
    unsigned available = jobs ? find_languages(&server.run_options, fault) : 0;
    test_cache_file(); /* now, while there are descriptors to spare */
    Listeners listeners;
    if ((settings->run_programs && !available) ||
        !sockets_listen(settings->host, settings->port, &listeners, fault)) {
        return false;
    }
    server.hooks =
        (ServerHooks){.is_stopping = is_stopping,
                      .write_metrics = write_metrics,
                      .start_submission = start_submission,
                      .follow_submission = follow_submission,
                      .languages = available,
                      .course_seed = settings->has_course_seed ? &settings->course_seed : NULL,
                      .tries = !available || !settings->student_token ? TRIES_OFF
                               : settings->secret_tries               ? TRIES_SECRET
                                                                      : TRIES_PUBLIC};

    queue_create(&server.cores, count_cores(), SIZE_MAX, 0);
    /* The tries that wait must leave connections for the course. */
    queue_create(&server.jobs, jobs, settings->max_queue,
                 size_min(settings->max_queue, server.max_connections / 2));
    server.metrics = metrics_create();
    if (getrandom(&server.id_prefix, sizeof server.id_prefix, GRND_NONBLOCK) < 0) {
        server.id_prefix = (uint64_t)clock_now();
    }
    pthread_mutex_init(&server.deadlines.lock, NULL);
    budget_create(&server.budget, settings->memory_budget);

    bool served = serve(&server, &listeners, &signals);
    if (!served) {
        fault_set(fault, FAULT_OUT_OF_MEMORY,
                  "cannot start the server: out of memory, threads or descriptors");
    }
    budget_destroy(&server.budget);
    free(server.metrics);
    for (size_t i = 0; i < listeners.count; i++) {
        close(listeners.sockets[i]);
    }
    return served;
}
