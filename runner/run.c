#include "runner/run.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/sendfile.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/base/clock.h"
#include "api/base/folder.h"
#include "runner/launch.h"
#include "runner/memory_file.h"

/* How often the supervisor looks at a program that works, and at one that has been asleep a while.
 */
#define SHORT_PAUSE (10 * MILLISECOND)
#define LONG_PAUSE (80 * MILLISECOND)

/* In memory that solverd shares with the supervisor. */
typedef struct Outcome {
    bool finished;
    RunResult result;
    Message why; /* unless finished */
} Outcome;

typedef struct {
    const Run *run;
    Outcome *outcome;
    Child child;
    int signals;
    Meter meter;
    int64_t asleep; /* for how long, in all */
    bool ended, abandoned;
    uint64_t machine_kills; /* at the start */
    int status;             /* once it has ended */
} Supervisor;

int64_t clock_limit(const Limits *limits) {
    return 3 * limits->time + SECOND;
}

/* Returns whether it found a child that had ended. */
static bool reap(Supervisor *supervisor, int options) {
    int status = 0;
    struct rusage used;
    pid_t id = wait4(-1, &status, options | __WALL, &used);
    if (id > 0) {
        meter_add_reaped(&supervisor->meter, &used);
    }
    if (id == supervisor->child.id) {
        supervisor->ended = true;
        supervisor->status = status;
    }
    return id > 0;
}

static bool read_errors(Supervisor *supervisor) {
    char buffer[64 * 1024];
    ssize_t size = read(supervisor->child.errors, buffer, sizeof buffer);
    if (size > 0) {
        sink_write(&supervisor->outcome->result.errors.sink, (Bytes){buffer, (size_t)size});
    } else {
        close_if_open(&supervisor->child.errors);
    }
    return size > 0;
}

/* Returns at that time, or once there is no more to watch. */
static void wait_until(Supervisor *supervisor, int64_t time) {
    for (int64_t left;
         !supervisor->ended && !supervisor->abandoned && (left = time - clock_now()) > 0;) {
        struct pollfd events[] = {{supervisor->signals, POLLIN, 0},
                                  {supervisor->child.errors, POLLIN, 0}};
        struct timespec limit = clock_timespec(left);
        struct signalfd_siginfo signal;
        ppoll(events, COUNT_OF(events), &limit, NULL);
        if (events[0].revents && read(supervisor->signals, &signal, sizeof signal) > 0) {
            supervisor->abandoned = signal.ssi_signo == SIGTERM;
            while (reap(supervisor, WNOHANG)) {
            }
        }
        if (events[1].revents) {
            read_errors(supervisor);
        }
    }
}

static RunEnd limit_passed(const Supervisor *supervisor) {
    const Limits *limits = &supervisor->run->limits;
    Usage usage = supervisor->meter.usage;
    struct stat output = {0};
    fstat(supervisor->run->output, &output);
    return usage.memory > limits->memory                           ? RUN_OVER_MEMORY
           : (size_t)output.st_size > limits->output               ? RUN_OVER_OUTPUT
           : usage.time > limits->time                             ? RUN_OVER_TIME
           : supervisor->meter.too_many                            ? RUN_OVER_PROCESSES
           : usage.time + supervisor->asleep > clock_limit(limits) ? RUN_OVER_CLOCK
                                                                   : RUN_EXITED;
}

/* Sleep is counted in pauses and not by the clock, so a pause that lasts longer than it should, on
 * a busy or a frozen machine, costs the program nothing more. */
static void watch(Supervisor *supervisor) {
    for (int64_t quiet = 0; limit_passed(supervisor) == RUN_EXITED;) {
        int64_t pause = quiet < LONG_PAUSE ? SHORT_PAUSE : LONG_PAUSE;
        wait_until(supervisor, clock_now() + pause);
        if (supervisor->ended || supervisor->abandoned) {
            return;
        }
        meter_look(&supervisor->meter, supervisor->run->limits.memory);
        quiet = supervisor->meter.busy ? 0 : quiet + pause;
        supervisor->asleep += supervisor->meter.busy ? 0 : pause;
    }
}

/* An orphan becomes our child, wherever it has moved, so none is left when we have no children. */
static void end_all_processes(Supervisor *supervisor) {
    do {
        while (reap(supervisor, WNOHANG)) {
        }
        kill_descendants();
    } while (reap(supervisor, 0));
}

/* bwrap exits with 1 when it fails itself, as a program may. It reports an exit code only for the
 * latter. */
static bool sandbox_ran_the_command(const Supervisor *supervisor) {
    char text[1024];
    ssize_t size = read(supervisor->child.status, text, sizeof text);
    return size > 0 && memmem(text, (size_t)size, "exit-code", strlen("exit-code"));
}

static bool conclude(Supervisor *supervisor) {
    RunResult *result = &supervisor->outcome->result;
    Message *why = &supervisor->outcome->why;
    Isolation isolation = supervisor->run->isolation;
    bool sandboxed = isolation == IN_SANDBOX || isolation == IN_SANDBOX_AS_ROOT;
    int status = supervisor->status;
    result->usage = supervisor->meter.usage;
    result->read_input = lseek(supervisor->run->input, 0, SEEK_CUR) > 0;
    result->end = limit_passed(supervisor);
    if (supervisor->abandoned) {
        return message_set(why, "the run was stopped by a signal");
    }
    if (result->end != RUN_EXITED) {
        return true;
    }
    if (sandboxed && !sandbox_ran_the_command(supervisor)) {
        Printable said = excerpt_first_lines(&result->errors, 3);
        return message_set(why, "%.*s", (int)strcspn(said.text, "\n"),
                           said.text[0] ? said.text : "bwrap was killed");
    }
    /* Like a shell, bwrap passes a signal on as 128 more than its number. */
    int code = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    bool signalled = WIFSIGNALED(status) || (sandboxed && code > 128 && code < 128 + NSIG);
    result->end = signalled ? RUN_SIGNALLED : RUN_EXITED;
    result->code = signalled ? code - 128 : code;
    if (code == 128 + SIGKILL && count_machine_kills() > supervisor->machine_kills) {
        return message_set(why,
                           "the machine ran out of memory before the program reached its limit");
    }
    return code == 0 || !supervisor->child.low_limit ||
           message_set(
               why,
               "the program failed, perhaps only because of solverd's own limit on %s; raise it",
               supervisor->child.low_limit);
}

/* Without a sandbox, makes the two folders that it would have, and enters the one above them. */
static bool make_folders(const Run *run, char *top) {
    if (!mkdtemp(top) || chdir(top) != 0) {
        return false;
    }
    mode_t mask = umask(0);
    bool made = chmod(".", 0711) == 0 && mkdir("scratch", 0700) == 0 &&
                mkdir("program", 0755) == 0 &&
                (!can_become_nobody() || chown("scratch", NOBODY, NOBODY) == 0);
    if (made && run->file >= 0) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "program/%s", run->file_name);
        int copy = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0555);
        ssize_t size = 0;
        while ((size = sendfile(copy, run->file, NULL, SCRATCH_SIZE)) > 0) {
        }
        made = size == 0 && close(copy) == 0;
    }
    umask(mask);
    return made;
}

/* Only SIGKILL ends it before it has cleaned up. SIGTERM tells it that solverd has gone. */
static int become_supervisor(void) {
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, NULL);
    signal(SIGCHLD, SIG_DFL);
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigaddset(&signals, SIGTERM);
    bool ready = setsid() >= 0 && prctl(PR_SET_NAME, "supervisor") == 0 &&
                 prctl(PR_SET_CHILD_SUBREAPER, 1) == 0 && prctl(PR_SET_PDEATHSIG, SIGTERM) == 0;
    return ready ? signalfd(-1, &signals, SFD_CLOEXEC) : -1;
}

/* Opens a file anew for reading, so that this run has a position of its own in it. */
static bool reopen(int *file) {
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", *file);
    return *file < 0 || (*file = open(path, O_RDONLY | O_CLOEXEC)) >= 0;
}

static void supervise(Run run, pid_t solverd, Outcome *outcome) {
    Supervisor supervisor = {&run, outcome, .signals = become_supervisor(),
                             .machine_kills = count_machine_kills()};
    bool in_folder = run.isolation == IN_SCRATCH_FOLDER;
    const char *temporary = getenv("TMPDIR");
    char top[PATH_MAX];
    snprintf(top, sizeof top, "%s/solverd-XXXXXX",
             temporary && temporary[0] == '/' ? temporary : "/tmp");
    excerpt_start(&outcome->result.errors);
    if (supervisor.signals < 0 || getppid() != solverd || !reopen(&run.input) ||
        !reopen(&run.filter) || !reopen(&run.file) || (in_folder && !make_folders(&run, top))) {
        message_set(&outcome->why, "cannot prepare a run: %s", strerror(errno));
    } else if (!meter_is_supported()) {
        message_set(&outcome->why,
                    "cannot measure a program: /proc does not list a process's children");
    } else if (launch(&run, in_folder ? "scratch" : NULL, &supervisor.child, &outcome->why)) {
        watch(&supervisor);
        end_all_processes(&supervisor);
        fcntl(supervisor.child.errors, F_SETFL, O_NONBLOCK);
        while (read_errors(&supervisor)) {
        }
        outcome->finished = conclude(&supervisor);
    }
    end_all_processes(&supervisor);
    if (in_folder) {
        folder_remove(top);
    }
}

bool run_start(const Run *run, Running *running, Message *why) {
    Outcome *outcome =
        mmap(NULL, sizeof *outcome, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (outcome == MAP_FAILED) {
        return message_set(why, "cannot start a process: %s", strerror(errno));
    }
    message_set(&outcome->why, "the process that watched the program was killed");
    pid_t solverd = getpid();
    *running = (Running){fork(), outcome};
    if (running->supervisor == 0) {
        supervise(*run, solverd, outcome);
        _exit(EXIT_SUCCESS);
    }
    if (running->supervisor < 0) {
        message_set(why, "cannot start a process: %s", strerror(errno));
        munmap(outcome, sizeof *outcome);
    }
    return running->supervisor > 0;
}

void run_cancel(const Running *running) {
    kill(running->supervisor, SIGTERM);
}

bool run_finish(Running *running, RunResult *result, Message *why) {
    while (waitpid(running->supervisor, NULL, 0) < 0 && errno == EINTR) {
    }
    bool finished = running->outcome->finished;
    *result = running->outcome->result;
    *why = running->outcome->why;
    munmap(running->outcome, sizeof *running->outcome);
    return finished;
}
