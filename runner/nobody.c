#include "runner/nobody.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "runner/memory_file.h"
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
