#include "runner/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/embedded/assets.h"
#include "runner/memory_file.h"
#include "runner/nobody.h"
#include "runner/signals.h"

typedef struct {
    unsigned resource;
    const char *name;
    rlim_t value;
} ResourceLimit;

/* A mark must not depend on the caller's ulimit, so this sets each limit as near to its value as we
 * may. The address space is not limited, since Java and Go reserve far more than they use. */
static bool set_limits(Supervisor *supervisor, const Limits *limits, Message *why) {
    const ResourceLimit wanted[] = {
        {RLIMIT_STACK, "stack size (ulimit -s)", limits->memory},
        {RLIMIT_AS, "address space (ulimit -v)", RLIM_INFINITY},
        {RLIMIT_DATA, "data size (ulimit -d)", RLIM_INFINITY},
        {RLIMIT_CPU, "CPU time (ulimit -t)", RLIM_INFINITY},
        {RLIMIT_FSIZE, "file size (ulimit -f)", size_max(SCRATCH_SIZE, limits->output + 1)},
        {RLIMIT_NOFILE, "open files (ulimit -n)", 256},
        {RLIMIT_CORE, "core size (ulimit -c)", 0}};
    for (const ResourceLimit *limit = wanted; limit < wanted + COUNT_OF(wanted); limit++) {
        struct rlimit now = {limit->value, limit->value};
        if (prlimit(supervisor->id, limit->resource, &now, NULL) == 0) {
            continue;
        }
        getrlimit(limit->resource, &now);
        prlimit(supervisor->id, limit->resource, &(struct rlimit){now.rlim_max, now.rlim_max},
                NULL);
        /* The others make a program crash, but this one may cut its output short unnoticed. */
        if (limit->resource == RLIMIT_FSIZE && now.rlim_max <= limits->output) {
            return message_set(
                why, "the limit on %s is below the %zu MiB that a program may print; raise it",
                limit->name, limits->output / MEBIBYTE);
        }
        supervisor->low_limit = limit->name;
    }
    return true;
}

/* Gives each descriptor its number, and closes all others at exec. `parent` is moved aside. */
static bool arrange_descriptors(int given[DESCRIPTORS], int *parent) {
    *parent = fcntl(*parent, F_DUPFD_CLOEXEC, DESCRIPTORS);
    for (int number = 0; number < DESCRIPTORS; number++) {
        if (given[number] >= 0 &&
            (given[number] = fcntl(given[number], F_DUPFD, DESCRIPTORS)) < 0) {
            return false;
        }
    }
    if (close_range(LINK_DESCRIPTOR, ~0U, CLOSE_RANGE_CLOEXEC) != 0) {
        return false;
    }
    for (int number = 0; number < DESCRIPTORS; number++) {
        /* bwrap reads each file from where the last one left off. */
        if (number > LINK_DESCRIPTOR) {
            lseek(given[number], 0, SEEK_SET);
        }
        if (given[number] >= 0 && dup2(given[number], number) < 0) {
            return false;
        }
    }
    return true;
}

static bool needs_user_namespace(const Setup *setup) {
    return setup->sandbox && setup->sandbox->for_root;
}

/* Runs in the child. It tells its parent 0 and waits to be let go, or tells it an errno. */
static _Noreturn void become_supervisor(const Setup *setup, const Words *words,
                                        int given[DESCRIPTORS], int parent) {
    int error = 0;
    reset_signals();
    /* If the machine runs out of memory, the kernel should pick the program and nothing else. */
    write_all(open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC), bytes_of("1000"));
    if (setsid() >= 0 && arrange_descriptors(given, &parent) &&
        (!needs_user_namespace(setup) || unshare(CLONE_NEWUSER) == 0) &&
        write(parent, &error, sizeof error) > 0 && read(parent, &error, sizeof error) > 0) {
        execve(words->list[0], words->list,
               setup->environment ? setup->environment->list : environ);
    }
    error = errno;
    _exit(write(parent, &error, sizeof error) < 0);
}

/* The child's end of the socket closes when its exec succeeds. */
static bool guide_child(const Setup *setup, Supervisor *supervisor, int child, Message *why) {
    int error = 0;
    while (read(child, &error, sizeof error) > 0 && error == 0) {
        if (!set_limits(supervisor, &setup->limits, why)) {
            return false;
        }
        if ((needs_user_namespace(setup) && !share_users_with(supervisor->id)) ||
            send(child, &error, sizeof error, MSG_NOSIGNAL) < 0) {
            error = errno;
            break;
        }
    }
    if (error == 0) {
        return true;
    }
    message_set(why, "cannot run %s: %s", setup->sandbox ? "bwrap" : "the supervisor",
                strerror(error));
    return setup->sandbox && sandbox_refuse(why);
}

/* The supervisor keeps our standard input open, which worker.h relies on. */
static bool start(const Setup *setup, const Words *words, Supervisor *supervisor, Message *why) {
    int link[2] = {-1, -1};
    int handshake[2] = {-1, -1};
    int executable = memory_file_create(asset_bytes(&supervisor_executable[0]));
    int log = executable >= 0 ? memory_file_create(bytes_of("")) : -1;
    pid_t id = log >= 0 && socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, link) == 0 &&
                       socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, handshake) == 0
                   ? fork()
                   : -1;
    if (id == 0) {
        close(handshake[0]);
        int given[DESCRIPTORS] = {[STDIN_FILENO] = STDIN_FILENO,
                                  [STDOUT_FILENO] = log,
                                  [STDERR_FILENO] = log,
                                  [LINK_DESCRIPTOR] = link[1],
                                  [FILE_DESCRIPTOR] = setup->file_name ? setup->file : -1,
                                  [SUPERVISOR_DESCRIPTOR] = executable,
                                  [FILTER_DESCRIPTOR] =
                                      setup->sandbox ? setup->sandbox->filter : -1};
        become_supervisor(setup, words, given, handshake[1]);
    }
    *supervisor = (Supervisor){id, link[0], log};
    close_if_open(&executable);
    close_if_open(&link[1]);
    close_if_open(&handshake[1]);
    bool started = id > 0 ? guide_child(setup, supervisor, handshake[0], why)
                          : message_set(why, "cannot start a process: %s", strerror(errno));
    close_if_open(&handshake[0]);
    if (!started) {
        supervisor_stop(supervisor);
    }
    return started;
}

bool launch(const Setup *setup, Supervisor *supervisor, Message *why) {
    Words words;
    words_clear(&words);
    if (setup->sandbox) {
        sandbox_add_words(setup->sandbox, setup->file_name, &words);
    } else {
        words_print(&words, "/proc/self/fd/%d", SUPERVISOR_DESCRIPTOR);
    }
    words_append(&words, setup->command);
    return words.overflowed || (setup->environment && setup->environment->overflowed)
               ? message_set(why, "the command or the environment is too long")
               : start(setup, &words, supervisor, why);
}

void supervisor_stop(Supervisor *supervisor) {
    if (supervisor->id == 0) {
        return;
    }
    close_if_open(&supervisor->link);
    close_if_open(&supervisor->log);
    while (supervisor->id > 0 && waitpid(supervisor->id, NULL, 0) < 0 && errno == EINTR) {
    }
    supervisor->id = 0;
}
