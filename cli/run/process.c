#include "cli/run/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/base/clock.h"

enum { IN, OUT, ERR, STREAMS };

/* The child is outside the terminal's group, so Ctrl-C reaches it only through us. */
static volatile sig_atomic_t running_group;

static void kill_child_and_stop(int number) {
    if (running_group > 0) {
        kill(-running_group, SIGKILL);
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void hang_up(struct pollfd *stream) {
    if (stream->fd >= 0) {
        close(stream->fd);
        stream->fd = -1;
    }
}

/* Returns 0 or an errno. Our ends of the pipes are left in `streams` either way. */
static int spawn(char **command, struct pollfd streams[STREAMS], pid_t *child) {
    struct pollfd theirs[STREAMS] = {{.fd = -1}, {.fd = -1}, {.fd = -1}};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int error = 0;
    for (int i = 0; i < STREAMS; i++) {
        int ends[2] = {-1, -1};
        error = error ? error : pipe2(ends, O_CLOEXEC) == 0 ? 0 : errno;
        streams[i] = (struct pollfd){ends[i == IN], i == IN ? POLLOUT : POLLIN, 0};
        theirs[i].fd = ends[i != IN];
        if (error == 0) {
            fcntl(streams[i].fd, F_SETFL, O_NONBLOCK);
            posix_spawn_file_actions_adddup2(&actions, theirs[i].fd, i);
        }
    }
    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    error =
        error ? error : posix_spawnp(child, command[0], &actions, &attributes, command, environ);

    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (int i = 0; i < STREAMS; i++) {
        hang_up(&theirs[i]);
    }
    return error;
}

static void feed(struct pollfd *stream, Source *input, Bytes *pending) {
    if (pending->size == 0 && !input->done) {
        *pending = input->next(input);
    }
    ssize_t written = write(stream->fd, pending->data, pending->size);
    *pending = bytes_after(*pending, written > 0 ? (size_t)written : 0);
    if ((written < 0 && errno != EAGAIN) || (pending->size == 0 && input->done)) {
        hang_up(stream);
    }
}

/* Returns false if the sink wants no more. */
static bool drain(struct pollfd *stream, Sink *sink) {
    char buffer[64 * 1024];
    ssize_t size = stream->revents ? read(stream->fd, buffer, sizeof buffer) : -1;
    if (size == 0) {
        hang_up(stream);
    }
    return size <= 0 || sink->write(sink, (Bytes){buffer, (size_t)size});
}

/* Leaves the child unreaped, so that its group's id cannot pass to another process. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static ProcessEnd pump_child(pid_t child, struct pollfd streams[STREAMS], Source *input,
                             Sink *sinks[STREAMS], int64_t deadline) {
    Bytes pending = bytes_of("");
    while (clock_now() < deadline) {
        /* Once it has ended, take what is in the pipes, but do not wait for its own children. */
        bool ended = has_ended(child);
        if (ended) {
            kill(-child, SIGKILL);
            hang_up(&streams[IN]);
        }
        if (poll(streams, STREAMS, ended ? 0 : 1) == 0 && ended) {
            return PROCESS_EXITED;
        }
        if (streams[IN].revents) {
            feed(&streams[IN], input, &pending);
        }
        if (!drain(&streams[OUT], sinks[OUT]) || !drain(&streams[ERR], sinks[ERR])) {
            return PROCESS_CUT_OFF;
        }
    }
    return PROCESS_TIMED_OUT;
}

ProcessResult process_run(char **command, Source *input, Sink *output, Sink *errors,
                          int64_t time_limit) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    signal(SIGINT, kill_child_and_stop);
    signal(SIGTERM, kill_child_and_stop);
    signal(SIGHUP, kill_child_and_stop);

    struct pollfd streams[STREAMS];
    pid_t child = 0;
    ProcessResult result = {PROCESS_NOT_STARTED, spawn(command, streams, &child)};
    if (result.code == 0) {
        running_group = child;
        result.end = pump_child(child, streams, input, (Sink *[]){NULL, output, errors},
                                clock_now() + time_limit);
        kill(-child, SIGKILL);
        kill(child, SIGKILL); /* in case it left the group */
        running_group = 0;
        int status = 0;
        waitpid(child, &status, 0);
        if (result.end == PROCESS_EXITED) {
            result = WIFSIGNALED(status) ? (ProcessResult){PROCESS_SIGNALLED, WTERMSIG(status)}
                                         : (ProcessResult){PROCESS_EXITED, WEXITSTATUS(status)};
        }
    }
    for (int i = 0; i < STREAMS; i++) {
        hang_up(&streams[i]);
    }
    return result;
}
