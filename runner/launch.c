/* Starts a supervisor, in its sandbox and with the resource limits that its programs inherit. */
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/embedded/assets.h"
#include "runner/machine.h"
#include "runner/memory_file.h"
#include "runner/nobody.h"
#include "runner/run.h"

typedef struct {
    unsigned resource;
    const char *name;
    struct rlimit value;
} ResourceLimit;

static size_t bundle_size(const Command *command) {
    struct stat status = {0};
    return command->has_bundle && fstat(command->bundle, &status) == 0 ? (size_t)status.st_size : 0;
}

/* The limit on a file's size also applies when the supervisor unpacks the bundle. */
static rlim_t largest_file(const Command *command) {
    return size_max(size_max(SCRATCH_SIZE, command->limits.output + 1), bundle_size(command));
}

/* A mark must not depend on the caller's ulimit, so this function sets each limit as near to its
 * value as it may. The address space is not limited, since Java and Go reserve far more than they
 * use. A program may raise its own stack limit, since the stack counts as memory anyway. */
static bool set_limits(Supervisor *supervisor, Fault *fault) {
    const Command *command = &supervisor->command;
    const struct rlimit none = {RLIM_INFINITY, RLIM_INFINITY};
    const rlim_t file_size = largest_file(command);
    const ResourceLimit wanted[] = {
        {RLIMIT_STACK, "stack size (ulimit -s)", {command->limits.memory, RLIM_INFINITY}},
        {RLIMIT_AS, "address space (ulimit -v)", none},
        {RLIMIT_DATA, "data size (ulimit -d)", none},
        {RLIMIT_CPU, "CPU time (ulimit -t)", none},
        {RLIMIT_FSIZE, "file size (ulimit -f)", {file_size, file_size}},
        {RLIMIT_NOFILE, "open files (ulimit -n)", {256, 256}},
        {RLIMIT_CORE, "core size (ulimit -c)", {0, 0}}};
    for (const ResourceLimit *limit = wanted; limit < wanted + COUNT_OF(wanted); limit++) {
        if (prlimit(supervisor->id, limit->resource, &limit->value, NULL) == 0) {
            continue;
        }
        struct rlimit nearest = {0};
        getrlimit(limit->resource, &nearest);
        nearest.rlim_cur = size_min(limit->value.rlim_cur, nearest.rlim_max);
        prlimit(supervisor->id, limit->resource, &nearest, NULL);
        /* The other limits make a program crash, but this one may cut its output short unnoticed.
         */
        if (limit->resource == RLIMIT_FSIZE && nearest.rlim_max <= command->limits.output &&
            !command->is_compiler) {
            return fault_set(
                fault, FAULT_CANNOT_RUN,
                "the limit on %s is below the %zu MiB that a program may print; raise it",
                limit->name, command->limits.output / MEBIBYTE);
        }
        supervisor->low_limit = limit->name;
    }
    if (command->few_processes) {
        supervisor->low_limit = TASK_LIMIT_NAME;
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
    if (!close_others_at_exec()) {
        return false;
    }
    for (int number = 0; number < DESCRIPTORS; number++) {
        /* bwrap reads a file from its current position, which an earlier bwrap left at the end. */
        if (number > LINK_DESCRIPTOR) {
            lseek(given[number], 0, SEEK_SET);
        }
        if (given[number] >= 0 && dup2(given[number], number) < 0) {
            return false;
        }
    }
    return true;
}

static bool needs_user_namespace(const Command *command) {
    return command->sandbox && command->sandbox->for_root;
}

static char **supervisor_arguments(const Command *command) {
    StringList arguments = {0};
    if (command->sandbox) {
        size_t room = SCRATCH_SIZE + (command->is_compiler ? command->limits.output : 0);
        sandbox_add_arguments(command->sandbox, room, bundle_size(command), &arguments);
    } else {
        LIST_ADD(&arguments, string_print("/proc/self/fd/%d", SUPERVISOR_DESCRIPTOR));
    }
    list_add_all(&arguments, (const char *const *)command->arguments);
    return list_vector(&arguments);
}

/* Runs in the child. The child sends its parent 0 when it is ready for its limits, and waits for
 * the parent's answer. If anything fails, the child sends an errno. */
static _Noreturn void become_supervisor(const Command *command, int given[DESCRIPTORS],
                                        int parent) {
    char **arguments = supervisor_arguments(command);
    int error = 0;
    reset_signals();
    if (setsid() >= 0 && arrange_descriptors(given, &parent) &&
        (!needs_user_namespace(command) || unshare(CLONE_NEWUSER) == 0) &&
        write(parent, &error, sizeof error) > 0 && read(parent, &error, sizeof error) > 0) {
        execve(arguments[0], arguments, command->environment ? command->environment : environ);
    }
    error = errno;
    _exit(write(parent, &error, sizeof error) < 0);
}

/* The parent's side of that exchange. The child's end of the socket closes when its exec succeeds.
 */
static bool guide_child(Supervisor *supervisor, int child, Fault *fault) {
    const Command *command = &supervisor->command;
    int error = 0;
    while (read(child, &error, sizeof error) > 0 && error == 0) {
        if (!set_limits(supervisor, fault)) {
            return false;
        }
        if ((needs_user_namespace(command) && !share_users_with(supervisor->id)) ||
            send(child, &error, sizeof error, MSG_NOSIGNAL) < 0) {
            error = errno;
            break;
        }
    }
    if (error == 0) {
        return true;
    }
    if (command->sandbox && error != E2BIG) {
        return sandbox_refuse(fault, string_print("cannot run bwrap: %s", strerror(error)));
    }
    return fault_set(fault, FAULT_CANNOT_RUN, "cannot run the supervisor: %s", strerror(error));
}

/* The supervisor keeps solverd's standard input open, which worker.h relies on. */
bool supervisor_launch(Supervisor *supervisor, Fault *fault) {
    const Command *command = &supervisor->command;
    int link[2] = {-1, -1};
    int handshake[2] = {-1, -1};
    int executable = memory_file_create(asset_bytes(&supervisor_executable[0]));
    supervisor->log = executable >= 0 ? memory_file_create(bytes_of("")) : -1;
    bool ready = supervisor->log >= 0 &&
                 socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, link) == 0 &&
                 socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, handshake) == 0;
    supervisor->link = link[0];
    supervisor->id = ready ? fork() : -1;
    if (supervisor->id == 0) {
        close(handshake[0]);
        int given[DESCRIPTORS] = {[STDIN_FILENO] = STDIN_FILENO,
                                  [STDOUT_FILENO] = supervisor->log,
                                  [STDERR_FILENO] = supervisor->log,
                                  [LINK_DESCRIPTOR] = link[1],
                                  [BUNDLE_DESCRIPTOR] = command->has_bundle ? command->bundle : -1,
                                  [SUPERVISOR_DESCRIPTOR] = executable,
                                  [FILTER_DESCRIPTOR] =
                                      command->sandbox ? command->sandbox->filter : -1};
        become_supervisor(command, given, handshake[1]);
    }
    close_if_open(&executable);
    close_if_open(&link[1]);
    close_if_open(&handshake[1]);
    bool started = supervisor->id > 0 ? guide_child(supervisor, handshake[0], fault)
                                      : refuse_process(fault, errno);
    close_if_open(&handshake[0]);
    if (!started) {
        supervisor_stop(supervisor);
    }
    return started;
}
