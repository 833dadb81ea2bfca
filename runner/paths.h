/* Finding programs, and comparing the paths of files. */
#pragma once

#include <limits.h>

#include "api/base/bytes.h"

typedef struct {
    char text[PATH_MAX];
} Path;

Path path_print(const char *format, ...) PRINTF_LIKE(1);

/* Absolute, with every link followed. Empty if there is no such file. */
Path path_resolve(const char *path);

/* All before the last slash, and all after it. */
Path path_folder(const char *path);
const char *path_name(const char *path);

/* Whether the path is the folder or lies in it, going by the text alone. */
bool path_is_within(const char *path, const char *folder);

/* Empty if the file cannot be read. */
Path first_line_of_file(int file);

/* Whether a user who owns no part of it could run the program. */
bool anyone_can_run(const char *path);

/* Takes folders from a list such as PATH until one has a program with this name. */
MUST_USE bool search_folders(Bytes *folders, const char *name, Path *found);

/* The caller's PATH. */
Bytes search_path(void);
