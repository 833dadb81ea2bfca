/* The supervisor runs one command, again for each request that it gets:
 *
 *     supervisor COMMAND...
 *
 * It is a small program of its own, built into solverd, so that a sandbox holds nothing that knows
 * an answer. runner/run.h shows where it stands. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "api/base/folder.h"
#include "runner/memory_file.h"
#include "runner/supervisor/scratch.h"
#include "runner/supervisor/usage.h"
#include "runner/supervisor/watch.h"

/* Only SIGKILL ends the supervisor before it has cleaned up. Returns a descriptor that can be read
 * when a child has ended, or -1. */
static int take_over_signals(void) {
    for (int number = 1; number < NSIG; number++) {
        signal(number, number == SIGCHLD ? SIG_DFL : SIG_IGN);
    }
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    sigprocmask(SIG_SETMASK, &children, NULL);
    return signalfd(-1, &children, SFD_CLOEXEC);
}

/* The program has the supervisor's user. But a program cannot kill or stop process 1 of its own
 * sandbox. A program also cannot trace a process that is not dumpable, or reach that process's
 * memory or descriptors. The limit on processes is set here, because outside the sandbox the limit
 * would count all of the caller's processes too. */
static bool guard_sandbox(void) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NPROC, &limit);
    limit.rlim_cur = limit.rlim_max = size_min(limit.rlim_max, MAX_TASKS);
    return prctl(PR_SET_DUMPABLE, 0) == 0 && setrlimit(RLIMIT_NPROC, &limit) == 0;
}

/* If the machine runs out of memory, the kernel should kill the program and nothing else. */
static void volunteer_for_oom_killer(void) {
    int file = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    write_all(file, bytes_of("1000"));
    close_if_open(&file);
}

static void run_in_place(char *const *arguments, const RunRequest *request, RunFiles files,
                         int signals, RunResult *result, Fault *fault) {
    bool in_sandbox = getpid() == 1;
    /* A sandbox keeps the program's files from run to run, and ends once a run has changed a file.
     */
    static bool is_prepared;
    static Digest untouched;
    if (!is_prepared) {
        if (request->has_bundle && !unpack_program()) {
            fault_set(fault, FAULT_CANNOT_RUN, "cannot write the program's files: %s",
                      strerror(errno));
            return;
        }
        untouched = scratch_digest(in_sandbox, SIZE_MAX);
        is_prepared = in_sandbox;
    }
    (void)!run_and_watch(arguments, request, files, signals, result, fault);
    result->changed_files = !digest_equal(scratch_digest(in_sandbox, untouched.count), untouched);
}

static void carry_out(char *const *arguments, RunRequest *request, RunFiles files, int signals,
                      RunResult *result, Fault *fault) {
    char *folder = request->folder_template;
    if (!meter_is_supported()) {
        fault_set(fault, FAULT_CANNOT_RUN, "cannot measure a program: /proc is not mounted");
        return;
    }
    if (!folder[0]) {
        run_in_place(arguments, request, files, signals, result, fault);
        return;
    }
    bool made = mkdtemp(folder);
    if (made && scratch_furnish(folder, request->as_nobody)) {
        run_in_place(arguments, request, files, signals, result, fault);
    } else {
        fault_set(fault, FAULT_CANNOT_RUN, "cannot prepare a run: %s", strerror(errno));
    }
    if (made) {
        folder_remove(folder);
    }
}

int main(int argc, char **argv) {
    int signals = take_over_signals();
    volunteer_for_oom_killer();
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* Debian 12's gVisor refuses this; see end_all_processes */
    if (argc < 2 || signals < 0 || prctl(PR_SET_NAME, "supervisor") != 0 ||
        !close_others_at_exec() || (getpid() == 1 && !guard_sandbox())) {
        perror("the supervisor cannot start");
        return EXIT_FAILURE;
    }
    RunRequest request;
    RunFiles files;
    while (request_receive(LINK_DESCRIPTOR, &request, &files)) {
        RunResult result = {0};
        Fault fault = {0};
        carry_out(argv + 1, &request, files, signals, &result, &fault);
        close(files.input);
        close(files.output);
        if (!result_send(LINK_DESCRIPTOR, &result, &fault)) {
            break;
        }
    }
    return EXIT_SUCCESS;
}
