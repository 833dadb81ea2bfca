#include "runner/paths.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/base/split.h"

const char *path_resolve(const char *path) {
    char real[PATH_MAX];
    return realpath(path, real) ? string_of(bytes_of(real)) : "";
}

const char *path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return string_of((Bytes){path, slash ? (size_t)(slash - path) : 0});
}

bool path_is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

const char *first_line_of_file(int file) {
    char start[PATH_MAX];
    ssize_t size = pread(file, start, sizeof start, 0);
    Bytes text = {start, size > 0 ? (size_t)size : 0};
    return string_of(bytes_take_line(&text));
}

Bytes search_path(void) {
    const char *folders = getenv("PATH");
    return bytes_of(folders ? folders : "/usr/local/bin:/usr/bin:/bin");
}

const char *search_folders(Bytes *folders, const char *name) {
    while (folders->size > 0) {
        const char *folder = path_resolve(string_of(bytes_split(folders, ':')));
        const char *path = string_print("%s/%s", folder, name);
        struct stat status;
        if (folder[0] && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
            access(path, X_OK) == 0) {
            return path;
        }
    }
    return NULL;
}

/* The XDG Base Directory Specification says to ignore a relative path. */
const char *kept_seed_path(void) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && state[0] == '/') {
        return string_print("%s/solverd/seed", state);
    }
    return home && home[0] == '/' ? string_print("%s/.local/state/solverd/seed", home) : NULL;
}
