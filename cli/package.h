/* A new folder or zip file, which appears whole or not at all. It is written under a temporary name
 * beside its place, and that is removed after an error or a signal.
 *
 * The first failure is reported on stderr, and makes every later call do nothing. So a caller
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
    bool failed;
} Package;

/* It is a zip if the path ends in .zip. Nothing may be at that path. */
MUST_USE bool package_open(Package *package, const char *path);

/* False after a failure or a signal. */
bool package_is_going(Package *package);

/* Makes it fail, for a reason that the caller has reported. */
static inline void package_abandon(Package *package) {
    package->failed = true;
}

/* Starts a file, and ends the one before. Its folders are made as needed. */
void package_begin_file(Package *package, const char *name_format, ...) PRINTF_LIKE(2);

void package_write(Package *package, Bytes bytes);
void package_print(Package *package, const char *format, ...) PRINTF_LIKE(2);

/* Writes all of the stream, or fails with the fault if it is NULL. */
void package_stream(Package *package, Stream *stream, const Fault *fault);

/* Moves the package to its place, and returns whether all went well. After a signal it ends the
 * process by that signal. */
MUST_USE bool package_close(Package *package);
