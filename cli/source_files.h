/* Reads a student's files from the disk into a FileSet. No link inside a folder is followed, since
 * it could lead to another student's file or to the teacher's. Each function that fails fills the
 * set's fault. */
#pragma once

#include "api/files/file_set.h"

/* Adds the file at `path` under `name`. For a folder, its files are added under `name`, which may
 * be empty. If `path` itself is a link, it is followed only with `follow`. */
MUST_USE bool add_from_disk(FileSet *set, const char *path, const char *name, bool follow);

/* Fills and finishes a set from the values of --source, each of which is a file, a folder or a zip.
 * The path "-" is standard input. `language` is that of --language, or NO_LANGUAGE. */
MUST_USE bool read_sources(FileSet *set, const char *const *paths, size_t count,
                           LanguageId language);
