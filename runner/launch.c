#include "runner/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/base/quote.h"
#include "runner/memory_file.h"

typedef struct {
    char text[1024];
    bool has_nobody;
} IdMap;

/* A map of all the ids that we have to themselves. `name` is uid_map or gid_map. */
static IdMap identity_map(const char *name) {
    char text[1024];
    snprintf(text, sizeof text, "/proc/self/%s", name);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    ssize_t size = read(file, text, sizeof text - 1);
    close_if_open(&file);
    text[size > 0 ? size : 0] = '\0';
    IdMap map = {0};
    for (char *at = text; strpbrk(at, "0123456789");) {
        unsigned long first = strtoul(at, &at, 10);
        (void)strtoul(at, &at, 10); /* what it is outside our namespace */
        unsigned long count = strtoul(at, &at, 10);
        size_t used = strlen(map.text);
        snprintf(map.text + used, sizeof map.text - used, "%lu %lu %lu\n", first, first, count);
        map.has_nobody |= first <= NOBODY && NOBODY - first < count;
    }
    return map;
}

bool can_become_nobody(void) {
    return geteuid() == 0 && identity_map("uid_map").has_nobody;
}

static bool write_identity_map(pid_t child, const char *name) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", child, name);
    int file = open(path, O_WRONLY | O_CLOEXEC);
    IdMap map = identity_map(name);
    bool written = file >= 0 && write_all(file, bytes_of(map.text));
    close_if_open(&file);
    return written;
}

typedef struct {
    unsigned resource;
    const char *name;
    rlim_t value;
} ResourceLimit;

enum { RESOURCE_LIMITS = 7 };

/* A mark must not depend on the caller's ulimit. The address space is not limited, since Java and
 * Go reserve far more than they use. */
static void list_limits(const Run *run, ResourceLimit limits[RESOURCE_LIMITS]) {
    const ResourceLimit wanted[RESOURCE_LIMITS] = {
        {RLIMIT_STACK, "stack size (ulimit -s)", run->limits.memory},
        {RLIMIT_AS, "address space (ulimit -v)", RLIM_INFINITY},
        {RLIMIT_DATA, "data size (ulimit -d)", RLIM_INFINITY},
        {RLIMIT_CPU, "CPU time (ulimit -t)", RLIM_INFINITY},
        {RLIMIT_FSIZE, "file size (ulimit -f)", size_max(SCRATCH_SIZE, run->limits.output + 1)},
        {RLIMIT_NOFILE, "open files (ulimit -n)", 256},
        {RLIMIT_CORE, "core size (ulimit -c)", 0}};
    memcpy(limits, wanted, sizeof wanted);
}

/* Sets each limit as near to its value as we may, for this process and so for its child. */
static bool set_limits(const Run *run, Child *child, Message *why) {
    ResourceLimit limits[RESOURCE_LIMITS];
    list_limits(run, limits);
    for (const ResourceLimit *limit = limits; limit < limits + RESOURCE_LIMITS; limit++) {
        struct rlimit now = {limit->value, limit->value};
        if (setrlimit(limit->resource, &now) == 0) {
            continue;
        }
        getrlimit(limit->resource, &now);
        setrlimit(limit->resource, &(struct rlimit){now.rlim_max, now.rlim_max});
        /* The others make a program crash, but this one may cut its output short unnoticed. */
        if (limit->resource == RLIMIT_FSIZE && now.rlim_max <= run->limits.output) {
            return message_set(
                why, "the limit on %s is below the %zu MiB that a program may print; raise it",
                limit->name, run->limits.output / MEBIBYTE);
        }
        child->low_limit = limit->name;
    }
    return true;
}

/* Gives each descriptor its number, and closes all others at exec. `link` moves out of their way.
 */
static bool arrange_descriptors(int given[DESCRIPTORS], int *link) {
    *link = fcntl(*link, F_DUPFD_CLOEXEC, DESCRIPTORS);
    for (int number = 0; number < DESCRIPTORS; number++) {
        if (given[number] >= 0 &&
            (given[number] = fcntl(given[number], F_DUPFD, DESCRIPTORS)) < 0) {
            return false;
        }
    }
    if (close_range(STATUS_DESCRIPTOR, ~0U, CLOSE_RANGE_CLOEXEC) != 0) {
        return false;
    }
    for (int number = 0; number < DESCRIPTORS; number++) {
        if (given[number] >= 0 && dup2(given[number], number) < 0) {
            return false;
        }
    }
    return true;
}

/* Root must not stay root in the sandbox: it would own /dev/null, and no limit on processes binds
 * it. But bwrap has to be root to reach a toolchain under /root. So it gets a user namespace that
 * has both users, whose maps only the parent can write, and the command becomes NOBODY inside the
 * sandbox. */
static bool change_user(Isolation isolation, int link) {
    int ready = 0;
    if (isolation == IN_SANDBOX_AS_ROOT) {
        return unshare(CLONE_NEWUSER) == 0 && write(link, &ready, sizeof ready) > 0 &&
               read(link, &ready, sizeof ready) > 0 &&
               setrlimit(RLIMIT_NPROC, &(struct rlimit){MAX_TASKS, MAX_TASKS}) == 0;
    }
    return isolation != IN_SCRATCH_FOLDER || !can_become_nobody() ||
           (setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
}

/* Runs in the child, which writes an errno to `link` if it cannot start. */
static _Noreturn void become_program(const Run *run, const char *folder, int given[DESCRIPTORS],
                                     int link) {
    sigset_t none;
    sigemptyset(&none);
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    sigprocmask(SIG_SETMASK, &none, NULL);
    /* If the machine runs out of memory, the kernel should pick the program and nothing else. */
    write_all(open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC), bytes_of("1000"));
    if (setsid() >= 0 && (!folder || chdir(folder) == 0) && arrange_descriptors(given, &link) &&
        change_user(run->isolation, link) && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0) {
        execve(run->command[0], run->command, run->environment);
    }
    int error = errno;
    _exit(write(link, &error, sizeof error) < 0);
}

/* Returns 0 once the child has become the program, or else an errno. */
static int await_exec(pid_t child, int link) {
    int error = 0;
    while (read(link, &error, sizeof error) > 0 && error == 0) {
        if (!write_identity_map(child, "uid_map") || !write_identity_map(child, "gid_map") ||
            write(link, &error, sizeof error) < 0) {
            return errno;
        }
    }
    return error;
}

bool launch(const Run *run, const char *folder, Child *child, Message *why) {
    if (!set_limits(run, child, why)) {
        return false;
    }
    bool sandboxed = run->isolation == IN_SANDBOX || run->isolation == IN_SANDBOX_AS_ROOT;
    int errors[2];
    int status[2];
    int link[2];
    /* With that mode, NOBODY too can open /dev/stderr. */
    if (pipe2(errors, O_CLOEXEC) != 0 || fchmod(errors[1], 0666) != 0 ||
        pipe2(status, O_CLOEXEC | O_NONBLOCK) != 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, link) != 0 || (child->id = fork()) < 0) {
        return message_set(why, "cannot start a process: %s", strerror(errno));
    }
    if (child->id == 0) {
        close(link[0]);
        int given[DESCRIPTORS] = {run->input,  run->output,
                                  errors[1],   sandboxed ? status[1] : -1,
                                  run->filter, sandboxed ? run->file : -1};
        become_program(run, folder, given, link[1]);
    }
    close(errors[1]);
    close(status[1]);
    close(link[1]);
    child->errors = errors[0];
    child->status = status[0];
    int error = await_exec(child->id, link[0]);
    return error == 0 || message_set(why, "cannot run %s: %s",
                                     escape(bytes_of(run->command[0])).text, strerror(error));
}
