/* A student's program, ready to be run on any number of inputs: a source file that has been
 * compiled, or a command. A function that returns false has had trouble of our own, which `why`
 * describes. That is never a verdict. */
#pragma once

#include "runner/languages.h"
#include "runner/run.h"
#include "solvers/core/problem.h"

typedef struct {
    const Problem *problem;
    bool no_sandbox;
    int64_t time_limit;  /* 0 for the language's allowance */
    size_t memory_limit; /* likewise */
} ProgramOptions;

typedef struct {
    ProgramOptions options;
    const Language *language; /* NULL for a command that names no interpreter that we know */
    bool from_source;
    Limits limits;
    Sandbox sandbox;
    Words command, environment;
    int file; /* what the compiler made, or -1 */
    bool compile_error;
    Excerpt compiler_output;
    Series series;
    bool has_run;
} Program;

/* It is large. Returns NULL with `why`. */
Program *program_create(const ProgramOptions *options, Message *why);
void program_destroy(Program *program);

/* Sets the language, and the limits that follow from it. `language` may be NULL. */
void program_set_language(Program *program, const Language *language);

/* Gives it an environment with none of the caller's variables. `folders` go first in its PATH, and
 * are empty or end with a colon. */
void program_set_environment(Program *program, const char *folders);

/* For running a command where the program would run. */
Setup program_setup(const Program *program, const Words *command, Limits limits);
