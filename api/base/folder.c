#include "api/base/folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdalign.h>
#include <string.h>
#include <unistd.h>

/* NOLINTNEXTLINE(misc-no-recursion): a level for each open folder, which the system limits */
static bool remove_at(int parent, const char *name) {
    if (unlinkat(parent, name, 0) == 0) {
        return true;
    }
    int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    alignas(struct dirent64) char entries[1024];
    for (ssize_t size; folder >= 0 && (size = getdents64(folder, entries, sizeof entries)) > 0;) {
        for (const char *at = entries; at < entries + size;) {
            const struct dirent64 *entry = (const void *)at;
            if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
                remove_at(folder, entry->d_name);
            }
            at += entry->d_reclen;
        }
    }
    if (folder >= 0) {
        close(folder);
    }
    return unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

bool folder_remove(const char *path) {
    return remove_at(AT_FDCWD, path);
}
