#include "runner/machine.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner/memory_file.h"
#include "runner/paths.h"
#include "runner/protocol.h"

unsigned count_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0
               ? (unsigned)CPU_COUNT(&cores)
               : (unsigned)sysconf(_SC_NPROCESSORS_ONLN);
}

static size_t room_under(size_t limit, size_t used) {
    return limit - size_min(limit, used);
}

/* The folder /proc/PID/task has two links, and one more for each thread. */
static size_t count_tasks_of_user(void) {
    glob_t found = {0};
    glob("/proc/[0-9]*", GLOB_NOSORT, NULL, &found);
    size_t count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct stat status;
        if (stat(message("%s/task", found.gl_pathv[i]).text, &status) == 0 &&
            status.st_uid == getuid()) {
            count += size_max(status.st_nlink, 3) - 2;
        }
    }
    globfree(&found);
    return count;
}

/* The result is SIZE_MAX if the file is missing or says "max". */
static size_t read_count(const char *folder, const char *name) {
    int file = open(string_print("%s/%s", folder, name), O_RDONLY | O_CLOEXEC);
    const char *line = first_line_of_file(file);
    close_if_open(&file);
    return is_digit(line[0]) ? strtoul(line, NULL, 10) : SIZE_MAX;
}

/* The limit of solverd's own control group applies, and so does that of every group above it. */
static size_t room_in_control_groups(void) {
    size_t room = SIZE_MAX;
    FILE *groups = fopen("/proc/self/cgroup", "re");
    for (char line[PATH_MAX]; groups && fgets(line, sizeof line, groups);) {
        const char *version_1 = strstr(line, ":pids:");
        if (!version_1 && strncmp(line, "0::", strlen("0::")) != 0) {
            continue;
        }
        line[strcspn(line, "\n")] = '\0';
        const char *top = version_1 ? "/sys/fs/cgroup/pids" : "/sys/fs/cgroup";
        for (const char *folder = string_print("%s%s", top, strchrnul(line, '/'));
             path_is_within(folder, top); folder = path_folder(folder)) {
            size_t limit = read_count(folder, "pids.max");
            if (limit != SIZE_MAX) {
                room = size_min(room, room_under(limit, read_count(folder, "pids.current")));
            }
        }
    }
    if (groups) {
        fclose(groups);
    }
    return room;
}

size_t count_free_tasks(void) {
    struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_NPROC, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NPROC, &limit);
    return size_min(room_under(limit.rlim_max, count_tasks_of_user()), room_in_control_groups());
}

/* Beside the program, a job has a worker, bwrap and a supervisor. The rest is a margin. */
size_t tasks_per_job(void) {
    return MAX_TASKS + 8;
}

size_t count_fitting_jobs(size_t wanted, size_t free_tasks) {
    return size_min(wanted, free_tasks / tasks_per_job());
}

bool refuse_process(Fault *fault, int error) {
    return fault_set(fault, FAULT_CANNOT_RUN, "cannot start a process: %s%s", strerror(error),
                     error == EAGAIN ? "; raise the limit on " TASK_LIMIT_NAME : "");
}
