#include "runner/usage.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/base/bytes.h"
#include "api/base/clock.h"

/* Fields of /proc/PID/stat, numbered as in proc(5). The four times are its own and those of the
 * children that it has reaped. */
enum { STATE = 3, PARENT, GROUP, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24, FIELDS };

enum { DEEPEST_TREE = 16 };

static bool read_stat(long long process, long long fields[FIELDS]) {
    char text[1024];
    snprintf(text, sizeof text, "/proc/%lld/stat", process);
    FILE *file = fopen(text, "re");
    if (!file) {
        return false;
    }
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    /* The second field is the program's name in brackets, which may hold anything. */
    char *at = strrchr(text, ')');
    if (!at || strlen(at) < strlen(") S")) {
        return false;
    }
    at += strlen(") S");
    for (int field = PARENT; field < FIELDS; field++) {
        fields[field] = strtoll(at, &at, 10);
    }
    return true;
}

/* A sandbox may put the program in a group of its own, so its ancestors count too. */
static bool belongs_to(pid_t leader, const long long fields[FIELDS]) {
    long long ancestor[FIELDS];
    memcpy(ancestor, fields, sizeof ancestor);
    for (int depth = 0; depth < DEEPEST_TREE && ancestor[GROUP] != leader; depth++) {
        if (ancestor[PARENT] <= 1 || !read_stat(ancestor[PARENT], ancestor)) {
            return false;
        }
    }
    return ancestor[GROUP] == leader;
}

Usage usage_of_tree(pid_t leader) {
    Usage usage = {0};
    DIR *folder = opendir("/proc");
    if (!folder) {
        return usage;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        long long fields[FIELDS] = {0};
        if (!is_digit(entry->d_name[0]) || !read_stat(strtoll(entry->d_name, NULL, 10), fields) ||
            !belongs_to(leader, fields)) {
            continue;
        }
        for (int field = FIRST_TIME; field <= LAST_TIME; field++) {
            usage.time += fields[field] * SECOND / sysconf(_SC_CLK_TCK);
        }
        /* Not the sum: a parent and the child that it has just forked share their pages. */
        usage_raise(&usage, (Usage){0, (size_t)(fields[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE))});
    }
    closedir(folder);
    return usage;
}

void usage_add_reaped(Usage *usage, const struct rusage *used) {
    usage->time += (used->ru_utime.tv_sec + used->ru_stime.tv_sec) * SECOND +
                   used->ru_utime.tv_usec + used->ru_stime.tv_usec;
    usage_raise(usage, (Usage){0, (size_t)used->ru_maxrss * 1024});
}

void usage_raise(Usage *usage, Usage other) {
    usage->time = other.time > usage->time ? other.time : usage->time;
    usage->memory = other.memory > usage->memory ? other.memory : usage->memory;
}
