#include "runner/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/base/clock.h"

/* The child's pipes. It writes an errno to the last if it cannot start. */
enum { OUT, ERR, START, PIPES };

#define MEASURE_EVERY (10 * MILLISECOND)

typedef struct {
    pid_t id;
    int input;
    struct pollfd ours[PIPES];
    int theirs[PIPES];
    Sink *sinks[START];
    size_t output_size;
} Child;

/* The child is outside the terminal's group, so Ctrl-C reaches it only through us. */
static volatile sig_atomic_t running_group;

static void kill_child_and_stop(int number) {
    if (running_group > 0) {
        kill(-running_group, SIGKILL);
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void close_if_open(int *descriptor) {
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

/* A file in memory, which a program can seek in or map. False, with errno set, on failure. */
static bool make_input(Child *child, Source *input) {
    child->input = memfd_create("input", MFD_CLOEXEC);
    while (child->input >= 0 && !input->done) {
        for (Bytes piece = input->next(input); piece.size > 0;) {
            ssize_t written = write(child->input, piece.data, piece.size);
            if (written < 0) {
                return false;
            }
            piece = bytes_after(piece, (size_t)written);
        }
    }
    return child->input >= 0 && lseek(child->input, 0, SEEK_SET) == 0;
}

static bool make_pipes(Child *child) {
    for (int i = 0; i < PIPES; i++) {
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0) {
            return false;
        }
        child->ours[i] = (struct pollfd){ends[0], POLLIN, 0};
        child->theirs[i] = ends[1];
    }
    return true;
}

/* Runs in the child. The address space is not limited, since Java and Go reserve far more than they
 * use. */
static void become_program(const Child *child, char **command, const Limits *limits) {
    struct rlimit stack = {0};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = limits->memory < stack.rlim_max ? limits->memory : stack.rlim_max;
    setrlimit(RLIMIT_STACK, &stack);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    signal(SIGPIPE, SIG_DFL);
    if (setpgid(0, 0) == 0 && dup2(child->input, STDIN_FILENO) >= 0 &&
        dup2(child->theirs[OUT], STDOUT_FILENO) >= 0 &&
        dup2(child->theirs[ERR], STDERR_FILENO) >= 0) {
        execvp(command[0], command);
    }
    int error = errno;
    _exit(write(child->theirs[START], &error, sizeof error) < 0);
}

/* Returns 0 or an errno. */
static int start(Child *child, char **command, const Limits *limits, Source *input) {
    if (!make_input(child, input) || !make_pipes(child) || (child->id = fork()) < 0) {
        return errno;
    }
    if (child->id == 0) {
        become_program(child, command, limits);
    }
    running_group = child->id;
    for (int i = 0; i < PIPES; i++) {
        close_if_open(&child->theirs[i]);
    }
    int error = 0;
    return read(child->ours[START].fd, &error, sizeof error) == sizeof error ? error : 0;
}

static void drain(Child *child, int stream) {
    char buffer[64 * 1024];
    struct pollfd *end = &child->ours[stream];
    ssize_t size = end->revents ? read(end->fd, buffer, sizeof buffer) : -1;
    if (size == 0) {
        close_if_open(&end->fd);
    } else if (size > 0) {
        child->output_size += stream == OUT ? (size_t)size : 0;
        sink_write(child->sinks[stream], (Bytes){buffer, (size_t)size});
    }
}

/* Leaves the child unreaped, so that its group's id cannot pass to another process. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static ProcessEnd limit_passed(const Child *child, const Limits *limits, Usage usage) {
    return usage.memory > limits->memory         ? PROCESS_OVER_MEMORY
           : child->output_size > limits->output ? PROCESS_OVER_OUTPUT
           : usage.time > limits->time           ? PROCESS_OVER_TIME
                                                 : PROCESS_EXITED;
}

int64_t wall_clock_limit(const Limits *limits) {
    return 3 * limits->time + SECOND;
}

static ProcessEnd pump_child(Child *child, const Limits *limits, Usage *usage) {
    int64_t measured = clock_now();
    int64_t deadline = measured + wall_clock_limit(limits);
    while (limit_passed(child, limits, *usage) == PROCESS_EXITED) {
        /* Once it has ended, take what is in the pipes, but do not wait for its own children. */
        bool ended = has_ended(child->id);
        if (ended) {
            kill(-child->id, SIGKILL);
        }
        if (poll(child->ours, START, ended ? 0 : 1) == 0 && ended) {
            break;
        }
        drain(child, OUT);
        drain(child, ERR);
        int64_t now = clock_now();
        if (now >= measured + MEASURE_EVERY) {
            usage_raise(usage, usage_of_tree(child->id));
            measured = now;
        }
        if (now >= deadline + (ended ? SECOND : 0)) {
            return PROCESS_OVER_WALL_CLOCK;
        }
    }
    return PROCESS_EXITED;
}

/* Kills and reaps the child and the orphans of its group. Returns the child's status. */
static int reap(pid_t child, Usage *usage) {
    kill(-child, SIGKILL);
    kill(child, SIGKILL); /* in case it left the group */
    running_group = 0;
    Usage total = {0};
    int status = 0;
    struct rusage used;
    for (pid_t reaped = wait4(child, &status, 0, &used); reaped > 0;
         reaped = wait4(-child, NULL, 0, &used)) {
        usage_add_reaped(&total, &used);
    }
    usage_raise(usage, total);
    return status;
}

ProcessResult process_run(char **command, const Limits *limits, Source *input, Sink *output,
                          Sink *errors) {
    signal(SIGCHLD, SIG_DFL);
    signal(SIGINT, kill_child_and_stop);
    signal(SIGTERM, kill_child_and_stop);
    signal(SIGHUP, kill_child_and_stop);
    /* A process that a wrapper leaves behind becomes our child, so that its time is counted. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);

    Child child = {.input = -1,
                   .ours = {{.fd = -1}, {.fd = -1}, {.fd = -1}},
                   .theirs = {-1, -1, -1},
                   .sinks = {output, errors}};
    ProcessResult result = {PROCESS_NOT_STARTED, start(&child, command, limits, input)};
    if (result.code == 0) {
        result.end = pump_child(&child, limits, &result.usage);
    }
    int status = child.id > 0 ? reap(child.id, &result.usage) : 0;
    ProcessEnd over = limit_passed(&child, limits, result.usage);
    if (result.end != PROCESS_NOT_STARTED && over != PROCESS_EXITED) {
        result.end = over;
    } else if (result.end == PROCESS_EXITED) {
        result.end = WIFSIGNALED(status) ? PROCESS_SIGNALLED : PROCESS_EXITED;
        result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    }
    close_if_open(&child.input);
    for (int i = 0; i < PIPES; i++) {
        close_if_open(&child.ours[i].fd);
        close_if_open(&child.theirs[i]);
    }
    return result;
}
