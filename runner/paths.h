/* Finds programs, and takes paths apart. The strings that are returned live in the string pool. */
#pragma once

#include "api/base/message.h"
#include "runner/string_pool.h"

/* The absolute path with every link followed, or "" if there is no such file. */
const char *path_resolve(const char *path);

/* The text before the last slash, or "" if there is no slash. */
const char *path_folder(const char *path);

/* Whether the path is the folder or lies in the folder, going by the text alone. */
bool path_is_within(const char *path, const char *folder);

/* The line is empty if the file cannot be read. */
const char *first_line_of_file(int file);

/* The caller's PATH. */
Bytes search_path(void);

/* Takes folders from a list such as PATH, until one has a program with this name. Returns the
 * program's path, or NULL. */
const char *search_folders(Bytes *folders, const char *name);

/* The file in which solverd keeps the course's seed, or NULL if the user has no home folder. */
const char *kept_seed_path(void);
