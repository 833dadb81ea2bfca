#include "runner/supervisor/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner/memory_file.h"
#include "runner/supervisor/usage.h"

/* How often we look at a program that works, and at one that has been asleep a while. */
#define SHORT_PAUSE (10 * MILLISECOND)
#define LONG_PAUSE (80 * MILLISECOND)

/* A run that has waited this long for a disk says more about the machine than about the program. */
#define LONGEST_DISK_WAIT (60 * SECOND)

typedef struct {
    char *const *arguments;
    const RunRequest *request;
    RunFiles files;
    int signals;
    RunResult *result;
    uint64_t machine_kills; /* at the start */
    pid_t program;
    int errors; /* reads the program's standard error */
    Meter meter;
    int64_t disk_wait;
    bool ended, abandoned;
    int status; /* once the program has ended */
} Watch;

/* Runs in the child, which writes an errno to `trouble` if it cannot start. */
static _Noreturn void become_program(const Watch *watch, int errors, int trouble) {
    reset_signals();
    if (setsid() >= 0 && dup2(watch->files.input, STDIN_FILENO) >= 0 &&
        dup2(watch->files.output, STDOUT_FILENO) >= 0 && dup2(errors, STDERR_FILENO) >= 0 &&
        (!watch->request->as_nobody || become_nobody()) && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0) {
        execv(watch->arguments[0], watch->arguments);
    }
    int error = errno;
    _exit(write(trouble, &error, sizeof error) < 0);
}

static bool start_program(Watch *watch, Fault *fault) {
    int errors[2] = {-1, -1};
    int trouble[2] = {-1, -1};
    bool forked = pipe2(errors, O_CLOEXEC) == 0 && pipe2(trouble, O_CLOEXEC) == 0 &&
                  (watch->program = fork()) >= 0;
    if (forked && watch->program == 0) {
        /* With this mode, NOBODY too can open /dev/stderr. gVisor refuses the call. */
        fchmod(errors[1], 0666);
        become_program(watch, errors[1], trouble[1]);
    }
    watch->errors = errors[0];
    close_if_open(&errors[1]);
    close_if_open(&trouble[1]);
    int error = errno;
    bool started = forked && read(trouble[0], &error, sizeof error) == 0;
    close_if_open(&trouble[0]);
    if (started) {
        return true;
    }
    return fault_set(fault, FAULT_CANNOT_RUN, "the program did not start: %s%s", strerror(error),
                     error == ENOENT   ? ". Its interpreter or its loader may be missing"
                     : error == EAGAIN ? ". The limit on processes (ulimit -u) may be too low"
                                       : "");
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

/* Returns at the given time, or once there is nothing more to watch. solverd sends nothing during a
 * run, so any news on the link is that it has closed. */
static void wait_until(Watch *watch, int64_t time) {
    for (int64_t left; !watch->ended && !watch->abandoned && (left = time - clock_now()) > 0;) {
        struct pollfd events[] = {
            {watch->signals, POLLIN, 0}, {watch->errors, POLLIN, 0}, {LINK_DESCRIPTOR, POLLIN, 0}};
        struct timespec limit = clock_timespec(left);
        struct signalfd_siginfo signal;
        ppoll(events, COUNT_OF(events), &limit, NULL);
        if (events[0].revents && read(watch->signals, &signal, sizeof signal) > 0) {
            reap_all_ended(watch);
        }
        if (events[1].revents) {
            read_errors(watch);
        }
        watch->abandoned = events[2].revents;
    }
}

/* The result is RUN_EXITED if the program has passed no limit. */
static RunEnd limit_passed(const Watch *watch) {
    const Limits *limits = &watch->request->limits;
    struct stat output = {0};
    fstat(watch->files.output, &output);
    return watch->meter.memory > limits->memory       ? RUN_OVER_MEMORY
           : (size_t)output.st_size > limits->output  ? RUN_OVER_OUTPUT
           : watch->meter.cpu_time > limits->cpu_time ? RUN_OVER_CPU_TIME
           : watch->meter.too_many                    ? RUN_OVER_PROCESSES
           : watch->result->sleep_time > SLEEP_LIMIT  ? RUN_OVER_SLEEP
                                                      : RUN_EXITED;
}

/* Sleep is counted in pauses and not by the clock. So a pause that lasts longer than it should, on
 * a busy or a frozen machine, costs the program nothing more. If the program is asleep at the end
 * of a pause, the pause counts as sleep, apart from the CPU time that the program has used in it.
 */
static void watch_until_end(Watch *watch) {
    int64_t *sleep_time = &watch->result->sleep_time;
    int64_t quiet = 0;
    while (limit_passed(watch) == RUN_EXITED && watch->disk_wait < LONGEST_DISK_WAIT) {
        int64_t pause = quiet < LONG_PAUSE ? SHORT_PAUSE : LONG_PAUSE;
        int64_t cpu_time_before = watch->meter.cpu_time;
        wait_until(watch, clock_now() + pause);
        if (watch->ended || watch->abandoned) {
            return;
        }
        meter_look(&watch->meter, watch->request->limits.memory);
        if (watch->meter.activity == ASLEEP) {
            *sleep_time += pause - (watch->meter.cpu_time - cpu_time_before);
        } else if (watch->meter.activity == WAITING_FOR_DISK) {
            watch->disk_wait += pause;
        }
        quiet = watch->meter.activity == WORKING ? 0 : quiet + pause;
    }
}

/* An orphan becomes our child, wherever it has moved, so none is left when we have no children.
 * Debian 12's gVisor gives orphans to its process 1, and there only their process group finds them.
 */
static void end_all_processes(Watch *watch) {
    if (watch->program > 0) {
        kill(-watch->program, SIGKILL);
    }
    while (reap_all_ended(watch)) {
        kill_descendants();
        reap(watch, 0);
    }
}

static bool conclude(const Watch *watch, Fault *fault) {
    RunResult *result = watch->result;
    result->cpu_time = watch->meter.cpu_time;
    result->memory = watch->meter.memory;
    result->read_input = lseek(watch->files.input, 0, SEEK_CUR) > 0;
    result->end = limit_passed(watch);
    if (result->end != RUN_EXITED) {
        return true;
    }
    if (watch->disk_wait >= LONGEST_DISK_WAIT) {
        return fault_set(fault, FAULT_CANNOT_RUN,
                         "the program waited a minute for the machine's disk");
    }
    bool signalled = WIFSIGNALED(watch->status);
    result->end = signalled ? RUN_SIGNALLED : RUN_EXITED;
    result->code = signalled ? WTERMSIG(watch->status) : WEXITSTATUS(watch->status);
    /* A shell passes on its child's signal as 128 plus the signal's number. */
    bool killed = result->code == (signalled ? SIGKILL : 128 + SIGKILL);
    if (killed && count_machine_kills() > watch->machine_kills) {
        return fault_set(fault, FAULT_CANNOT_RUN,
                         "the machine ran out of memory before the program reached its limit");
    }
    return true;
}

bool run_and_watch(char *const *arguments, const RunRequest *request, RunFiles files, int signals,
                   RunResult *result, Fault *fault) {
    Watch watch = {arguments, request, files, signals, result, count_machine_kills()};
    *result = (RunResult){request->limits};
    excerpt_start(&result->errors);
    bool started = start_program(&watch, fault);
    if (started) {
        watch_until_end(&watch);
    }
    end_all_processes(&watch);
    fcntl(watch.errors, F_SETFL, O_NONBLOCK);
    while (read_errors(&watch)) {
    }
    return started && conclude(&watch, fault);
}
