/* A new folder or zip file, which appears whole or not at all. The package is written under a
 * temporary name beside its place, and that draft is removed after an error or a signal.
 *
 * The first failure fills the package's fault, and makes every later call do nothing. So a caller
 * writes all of its files, and asks once at the end. */
#pragma once

#include <limits.h>
#include <stdio.h>

#include "api/base/bytes.h"
#include "solvers/core/fault.h"

typedef struct {
    char path[PATH_MAX], scratch[PATH_MAX]; /* `scratch` is a folder that holds the work */
    void *zip;                              /* minizip's, or NULL for a folder */
    FILE *file;                             /* the folder's current file */
    Fault *fault;
} Package;

/* The package is a zip if the path ends in .zip. Nothing may be at that path. */
MUST_USE bool package_open(Package *package, const char *path, Fault *fault);

/* False after a failure or a signal. */
bool package_is_going(const Package *package);

/* Starts a file, and ends the file before. The new file's folders are made as needed. */
void package_begin_file(Package *package, const char *name_format, ...) PRINTF_LIKE(2);

/* Acts like package_begin_file, but only the owner can read the file, or the zip that holds it. */
void package_begin_secret(Package *package, const char *name);

void package_write(Package *package, Bytes bytes);
void package_print(Package *package, const char *format, ...) PRINTF_LIKE(2);

/* Writes all of the stream. The stream may be NULL if the package's fault says why. */
void package_stream(Package *package, Stream *stream);

/* Moves the package to its place, and returns whether all went well. After a signal, this ends the
 * process by that signal. */
MUST_USE bool package_close(Package *package);
