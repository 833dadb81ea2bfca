/* Runs a compiler in the program's sandbox, and tells the faults of the sources from the faults of
 * the machine. A function that returns false has filled the fault. */
#pragma once

#include "runner/program.h"

/* One try at compiling a program. */
typedef struct {
    const char *tool;
    const Dialect *dialect;
    Project *project;
    ProjectFile *entry;
    bool with_sanitizers;
    RunResult result;
    int bundle; /* of the files that are run, or -1 if the compiler has failed */
} Compilation;

/* Fills the compilation's result and its bundle, which the caller closes. */
MUST_USE bool run_compiler(const Program *program, Compilation *compilation, Fault *fault);

/* Compiles a source of solverd's own in place of the compilation's project. */
MUST_USE bool compile_text(const Program *program, const char *text, Compilation *compilation,
                           Fault *fault);

/* Whether the compiler has passed one of its limits. */
bool compiler_was_stopped(const RunResult *result);
