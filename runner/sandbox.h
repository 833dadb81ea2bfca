/* What a program can see, as arguments for bubblewrap. A sandbox starts with the system's programs
 * and libraries, all read-only, and with two empty folders to write in. A program in the sandbox
 * has no network and sees no other process. */
#pragma once

#include "runner/paths.h"
#include "solvers/core/fault.h"

/* Start this struct zeroed. */
typedef struct {
    bool for_root; /* as nobody.h describes */
    const char *bwrap;
    const char *working_folder; /* as the program sees it */
    /* Pairs of strings: a real path, or "" to cover something, and then the path in the sandbox. */
    StringList mounts;
    Bytes secret_paths; /* the teacher's problems, as real paths with a NUL after each */
    bool shows_callers_files;
    bool shows_solverd; /* set this if a command names solverd */
    int filter;
} Sandbox;

/* Returns false, with the fault filled, if bubblewrap is missing. Close the sandbox in either case.
 */
MUST_USE bool sandbox_open(Sandbox *sandbox, Fault *fault);
void sandbox_close(Sandbox *sandbox);

/* If a command's argument names a file or a folder, this shows it under the same name. */
void sandbox_show_named(Sandbox *sandbox, const char *argument);

/* Shows an installed program with its libraries. If the program is in a home folder, the rest of
 * that folder stays hidden. */
void sandbox_show_installed(Sandbox *sandbox, const char *program);

/* Adds the arguments that start a supervisor in the sandbox. Each writable folder gets
 * `folder_size` bytes. `bundle_size` is 0 for a command with no bundle. */
void sandbox_add_arguments(const Sandbox *sandbox, size_t folder_size, size_t bundle_size,
                           StringList *arguments);

/* Fills the fault with the reason why no sandbox can be made, and the remedies. Returns false. */
bool sandbox_refuse(Fault *fault, const char *reason);

/* A file with the seccomp filter that bwrap puts on a program, or -1. See syscall_filter.c. */
int syscall_filter_create(void);
