#include "runner/supervisor/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner/memory_file.h"
#include "runner/signals.h"
#include "runner/supervisor/usage.h"

/* How often we look at a program that works, and at one that has been asleep a while. */
#define SHORT_PAUSE (10 * MILLISECOND)
#define LONG_PAUSE (80 * MILLISECOND)

typedef struct {
    const Run *run;
    RunResult *result;
    pid_t program;
    int errors; /* reads its standard error */
    Meter meter;
    int64_t asleep; /* for how long, in all */
    bool ended, abandoned;
    uint64_t machine_kills; /* at the start */
    int status;             /* once it has ended */
} Watch;

/* Runs in the child, which writes an errno to `trouble` if it cannot start. */
static _Noreturn void become_program(const Run *run, int errors, int trouble) {
    reset_signals();
    if (setsid() >= 0 && dup2(run->files.input, STDIN_FILENO) >= 0 &&
        dup2(run->files.output, STDOUT_FILENO) >= 0 && dup2(errors, STDERR_FILENO) >= 0 &&
        (!run->order->as_nobody ||
         (setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0)) &&
        prctl(PR_SET_PDEATHSIG, SIGKILL) == 0) {
        execv(run->command[0], run->command);
    }
    int error = errno;
    _exit(write(trouble, &error, sizeof error) < 0);
}

static bool start_program(Watch *watch, Message *why) {
    int errors[2] = {-1, -1};
    int trouble[2] = {-1, -1};
    /* With that mode, NOBODY too can open /dev/stderr. */
    bool forked = pipe2(errors, O_CLOEXEC) == 0 && fchmod(errors[1], 0666) == 0 &&
                  pipe2(trouble, O_CLOEXEC) == 0 && (watch->program = fork()) >= 0;
    if (forked && watch->program == 0) {
        become_program(watch->run, errors[1], trouble[1]);
    }
    watch->errors = errors[0];
    close_if_open(&errors[1]);
    close_if_open(&trouble[1]);
    int error = errno;
    bool started = forked && read(trouble[0], &error, sizeof error) == 0;
    close_if_open(&trouble[0]);
    return started ||
           message_set(why, "the program did not start: %s%s", strerror(error),
                       error == ENOENT ? ". Its interpreter or its loader may be missing" : "");
}

/* Returns the id of a child that had ended, 0 if none had, and -1 if there are no children. */
static pid_t reap(Watch *watch, int options) {
    int status = 0;
    struct rusage used;
    pid_t id = wait4(-1, &status, options | __WALL, &used);
    if (id > 0) {
        meter_add_reaped(&watch->meter, &used);
    }
    if (id > 0 && id == watch->program && !watch->ended) {
        watch->ended = true;
        watch->status = status;
    }
    return id;
}

/* Returns whether any child is left. */
static bool reap_all_ended(Watch *watch) {
    pid_t id = 0;
    while ((id = reap(watch, WNOHANG)) > 0) {
    }
    return id == 0;
}

static bool read_errors(Watch *watch) {
    char buffer[64 * 1024];
    ssize_t size = read(watch->errors, buffer, sizeof buffer);
    if (size > 0) {
        sink_write(&watch->result->errors.sink, (Bytes){buffer, (size_t)size});
    } else {
        close_if_open(&watch->errors);
    }
    return size > 0;
}

/* Returns at that time, or once there is no more to watch. solverd sends nothing during a run, so
 * any news on the link is that it has closed. */
static void wait_until(Watch *watch, int64_t time) {
    for (int64_t left; !watch->ended && !watch->abandoned && (left = time - clock_now()) > 0;) {
        struct pollfd events[] = {{watch->run->signals, POLLIN, 0},
                                  {watch->errors, POLLIN, 0},
                                  {LINK_DESCRIPTOR, POLLIN, 0}};
        struct timespec limit = clock_timespec(left);
        struct signalfd_siginfo signal;
        ppoll(events, COUNT_OF(events), &limit, NULL);
        if (events[0].revents && read(watch->run->signals, &signal, sizeof signal) > 0) {
            reap_all_ended(watch);
        }
        if (events[1].revents) {
            read_errors(watch);
        }
        watch->abandoned = events[2].revents;
    }
}

static RunEnd limit_passed(const Watch *watch) {
    const Limits *limits = &watch->run->order->limits;
    Usage usage = watch->meter.usage;
    struct stat output = {0};
    fstat(watch->run->files.output, &output);
    return usage.memory > limits->memory                      ? RUN_OVER_MEMORY
           : (size_t)output.st_size > limits->output          ? RUN_OVER_OUTPUT
           : usage.time > limits->time                        ? RUN_OVER_TIME
           : watch->meter.too_many                            ? RUN_OVER_PROCESSES
           : usage.time + watch->asleep > clock_limit(limits) ? RUN_OVER_CLOCK
                                                              : RUN_EXITED;
}

/* Sleep is counted in pauses and not by the clock, so a pause that lasts longer than it should, on
 * a busy or a frozen machine, costs the program nothing more. */
static void watch_until_end(Watch *watch) {
    for (int64_t quiet = 0; limit_passed(watch) == RUN_EXITED;) {
        int64_t pause = quiet < LONG_PAUSE ? SHORT_PAUSE : LONG_PAUSE;
        wait_until(watch, clock_now() + pause);
        if (watch->ended || watch->abandoned) {
            return;
        }
        meter_look(&watch->meter, watch->run->order->limits.memory);
        quiet = watch->meter.busy ? 0 : quiet + pause;
        watch->asleep += watch->meter.busy ? 0 : pause;
    }
}

/* An orphan becomes our child, wherever it has moved, so none is left when we have no children. */
static void end_all_processes(Watch *watch) {
    while (reap_all_ended(watch)) {
        kill_descendants();
        reap(watch, 0);
    }
}

static bool conclude(const Watch *watch, Message *why) {
    RunResult *result = watch->result;
    result->usage = watch->meter.usage;
    result->read_input = lseek(watch->run->files.input, 0, SEEK_CUR) > 0;
    result->end = limit_passed(watch);
    if (result->end != RUN_EXITED) {
        return true;
    }
    bool signalled = WIFSIGNALED(watch->status);
    result->end = signalled ? RUN_SIGNALLED : RUN_EXITED;
    result->code = signalled ? WTERMSIG(watch->status) : WEXITSTATUS(watch->status);
    /* A shell passes its child's signal on as 128 more than its number. */
    bool killed = result->code == (signalled ? SIGKILL : 128 + SIGKILL);
    return !killed || count_machine_kills() <= watch->machine_kills ||
           message_set(why, "the machine ran out of memory before the program reached its limit");
}

bool run_and_watch(const Run *run, RunResult *result, Message *why) {
    Watch watch = {run, result, .machine_kills = count_machine_kills()};
    excerpt_start(&result->errors);
    bool started = start_program(&watch, why);
    if (started) {
        watch_until_end(&watch);
    }
    end_all_processes(&watch);
    fcntl(watch.errors, F_SETFL, O_NONBLOCK);
    while (read_errors(&watch)) {
    }
    return started && conclude(&watch, why);
}
