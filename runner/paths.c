#include "runner/paths.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/base/split.h"

Path path_print(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

Path path_resolve(const char *path) {
    Path real;
    return realpath(path, real.text) ? real : (Path){""};
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Path path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return path_print("%.*s", slash ? (int)(slash - path) : 0, path);
}

bool path_is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

Path first_line_of_file(int file) {
    Path line = {""};
    if (pread(file, line.text, sizeof line.text - 1, 0) > 0) {
        line.text[strcspn(line.text, "\n")] = '\0';
    }
    return line;
}

bool anyone_can_run(const char *path) {
    struct stat status;
    for (Path part = path_resolve(path); part.text[0]; part = path_folder(part.text)) {
        if (stat(part.text, &status) != 0 || !(status.st_mode & S_IXOTH)) {
            return false;
        }
    }
    return true;
}

bool search_folders(Bytes *folders, const char *name, Path *found) {
    while (folders->size > 0) {
        Bytes entry = bytes_split(folders, ':');
        Path folder = path_resolve(path_print("%.*s", (int)entry.size, entry.data).text);
        *found = path_print("%s/%s", folder.text, name);
        struct stat status;
        if (folder.text[0] && stat(found->text, &status) == 0 && S_ISREG(status.st_mode) &&
            access(found->text, X_OK) == 0) {
            return true;
        }
    }
    return false;
}

Bytes search_path(void) {
    const char *folders = getenv("PATH");
    return bytes_of(folders ? folders : "/usr/local/bin:/usr/bin:/bin");
}
