
#include <errno.h>
#include <sched.h>
#include <seccomp.h>

#include "runner/memory_file.h"
#include "runner/sandbox.h"

/* These system calls fail as if the kernel lacked them, which libraries are ready for. */
static const int refused[] = {
    /* These calls hold memory that is resident in no process, and so would not be counted. */
    SCMP_SYS(memfd_create), SCMP_SYS(memfd_secret), SCMP_SYS(shmget), SCMP_SYS(msgget),
    SCMP_SYS(mq_open),
    /* A semaphore would last until the next run. */
    SCMP_SYS(semget),
    /* With a new user namespace, a program could mount more scratch space. A filter cannot see the
     * flags of clone3. */
    SCMP_SYS(unshare), SCMP_SYS(clone3),
    /* Waiting for a CPU costs nothing, so a program must not put itself last. */
    SCMP_SYS(setpriority), SCMP_SYS(sched_setscheduler), SCMP_SYS(sched_setattr),
    /* No solution needs these calls, and they lead to the caller's keys or deep into the kernel. */
    SCMP_SYS(keyctl), SCMP_SYS(add_key), SCMP_SYS(request_key), SCMP_SYS(open_by_handle_at),
    SCMP_SYS(bpf), SCMP_SYS(io_uring_setup), SCMP_SYS(userfaultfd), SCMP_SYS(perf_event_open),
    SCMP_SYS(syslog)};

int syscall_filter_create(void) {
    int file = memory_file_create(bytes_of(""));
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    struct scmp_arg_cmp new_user = {0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER};
    /* A program has its supervisor's user, and so could change the supervisor's limits. */
    struct scmp_arg_cmp others_limits[] = {{0, SCMP_CMP_NE, 0}, {2, SCMP_CMP_NE, 0}};
    bool made =
        filter &&
        seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(prlimit64), 2,
                               others_limits) == 0 &&
        seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(clone), 1, &new_user) == 0;
    for (size_t i = 0; i < COUNT_OF(refused) && made; i++) {
        made = seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), refused[i], 0) == 0;
    }
    if (!made || seccomp_export_bpf(filter, file) != 0) {
        close_if_open(&file);
    }
    seccomp_release(filter);
    return file;
}
