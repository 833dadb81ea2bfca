/* The supervisor runs one command, again for each order that it gets:
 *
 *     supervisor COMMAND...
 *
 * It is a small program of its own, built into solverd, so that a sandbox holds nothing that knows
 * an answer. runner/run.h shows where it stands. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "api/base/folder.h"
#include "runner/supervisor/scratch.h"
#include "runner/supervisor/usage.h"
#include "runner/supervisor/watch.h"

/* Only SIGKILL ends it before it has cleaned up. Returns a descriptor that can be read when a child
 * has ended, or -1. */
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

/* The program has our user. It cannot kill or stop process 1 of its own sandbox, and it cannot
 * trace one that is not dumpable, or reach its memory or its descriptors. Set outside the sandbox,
 * the limit would count all of the caller's processes too. */
static bool guard_sandbox(void) {
    return prctl(PR_SET_DUMPABLE, 0) == 0 &&
           setrlimit(RLIMIT_NPROC, &(struct rlimit){MAX_TASKS, MAX_TASKS}) == 0;
}

static bool carry_out(Run *run, Order *order, RunResult *result, Message *why) {
    char *folder = order->folder_template;
    if (!meter_is_supported()) {
        return message_set(why,
                           "cannot measure a program: /proc does not list a process's children");
    }
    if (!folder[0]) {
        return run_and_watch(run, result, why);
    }
    bool made = mkdtemp(folder);
    bool finished = made && scratch_furnish(folder, order->file_name, order->as_nobody)
                        ? run_and_watch(run, result, why)
                        : message_set(why, "cannot prepare a run: %s", strerror(errno));
    if (made) {
        folder_remove(folder);
    }
    return finished;
}

int main(int argc, char **argv) {
    bool in_sandbox = getpid() == 1;
    Order order;
    Run run = {argv + 1, &order, .signals = take_over_signals()};
    if (argc < 2 || run.signals < 0 || prctl(PR_SET_NAME, "supervisor") != 0 ||
        prctl(PR_SET_CHILD_SUBREAPER, 1) != 0 ||
        close_range(LINK_DESCRIPTOR, ~0U, CLOSE_RANGE_CLOEXEC) != 0 ||
        (in_sandbox && !guard_sandbox())) {
        perror("the supervisor cannot start");
        return EXIT_FAILURE;
    }
    Digest untouched = in_sandbox ? scratch_digest(SIZE_MAX) : (Digest){0};
    while (order_receive(LINK_DESCRIPTOR, &order, &run.files)) {
        RunOutcome outcome = {0};
        outcome.finished = carry_out(&run, &order, &outcome.result, &outcome.why);
        outcome.changed_sandbox =
            in_sandbox && !digest_equal(scratch_digest(untouched.count), untouched);
        close(run.files.input);
        close(run.files.output);
        if (!outcome_send(LINK_DESCRIPTOR, &outcome)) {
            break;
        }
    }
    return EXIT_SUCCESS;
}
