#include "runner/nobody.h"

#include <argz.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner/machine.h"
#include "runner/memory_file.h"
#include "runner/paths.h"
#include "runner/protocol.h"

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

bool share_users_with(pid_t child) {
    return write_identity_map(child, "uid_map") && write_identity_map(child, "gid_map");
}

/* A child process becomes NOBODY and tries, so that owners, groups and ACLs all count. */
static bool check_closed_to_nobody(const char *path, Fault *fault) {
    const char *real = path ? path_resolve(path) : "";
    if (!real[0]) {
        return true;
    }
    pid_t child = fork();
    if (child == 0) {
        _exit(!become_nobody() || access(real, R_OK) == 0 || access(real, X_OK) == 0);
    }
    int status = 0;
    if (child < 0 || TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0) {
        return refuse_process(fault, errno);
    }
    if (status == 0) {
        return true;
    }
    Printable shown = printable(bytes_of(real));
    return fault_set(
        fault, FAULT_NO_SANDBOX,
        "with --no-sandbox a source runs as the user nobody, who can read or run %.300s "
        "and so get every answer. Close it to others first:\n"
        "    chmod go= %.300s",
        shown.text, shown.text);
}

bool check_nobody_sees_no_secret(Bytes secret_paths, Fault *fault) {
    if (geteuid() != 0) {
        return true;
    }
    if (!can_become_nobody()) {
        return fault_set(
            fault, FAULT_NO_SANDBOX,
            "with --no-sandbox a source would run as root, because this user namespace "
            "has no user %d (nobody). Map that user, or use the sandbox",
            NOBODY);
    }
    Bytes folders = bytes_of(string_print("%s:/usr/local/bin:/usr/bin", search_path().data));
    for (const char *copy; (copy = search_folders(&folders, "solverd"));) {
        if (!check_closed_to_nobody(copy, fault)) {
            return false;
        }
    }
    for (const char *path = NULL; (path = argz_next(secret_paths.data, secret_paths.size, path));) {
        if (!check_closed_to_nobody(path, fault)) {
            return false;
        }
    }
    return check_closed_to_nobody("/proc/self/exe", fault) &&
           check_closed_to_nobody(kept_seed_path(), fault);
}
