/* A student's program, ready to be run on any number of inputs. A program is a set of files that
 * has been compiled, or a command. A function that returns false has filled the fault. Such a
 * failure is solverd's own trouble, and never a verdict. */
#pragma once

#include "api/grading/suite.h"
#include "runner/languages.h"
#include "runner/project.h"
#include "runner/run.h"

/* How the user wants programs to be run. */
typedef struct {
    bool no_sandbox;
    int64_t time_limit;  /* 0 for the language's allowance */
    size_t memory_limit; /* 0 for the language's allowance */
    double time_factor;  /* multiplies the time limit; 0 if the user has given none */
    bool few_processes;  /* as in Command */
    bool is_trusted;     /* the program is the teacher's own */
    Bytes secret_paths;  /* as in Sandbox */
} RunOptions;

/* Do not copy this struct. */
typedef struct {
    const TestSuite *suite;
    RunOptions options;
    LanguageId language; /* NO_LANGUAGE for a command that names no interpreter that we know */
    Limits limits;
    Sandbox sandbox;
    StringList arguments, environment;
    /* For a source: */
    bool from_source;
    const char *tool; /* the compiler or the interpreter */
    Project project;
    ProjectFile *entry;
    const Dialect *dialect;        /* that has accepted the sources */
    int bundle;                    /* of the files that are run, or -1 */
    Bytes files_used, passed_over; /* as in StudentReport */
    Message unused;                /* names the files that may hold code but are not used */
    bool has_stand_ins;            /* as in SourceText */
    bool compile_error;
    Excerpt compiler_output;
    /* For the runs: */
    Supervisor supervisor;
    RunFiles files; /* of the current run */
    bool has_run;
} Program;

/* Close the program whether or not this function succeeds. */
MUST_USE bool program_open(Program *program, const TestSuite *suite, const RunOptions *options,
                           Fault *fault);
void program_close(Program *program);

/* Call one of these two functions next. program_compile (in source_program.c) leaves the program's
 * files marked as used, and sets `compile_error` if they are at fault. program_use_command (in
 * command.c) takes arguments that end with NULL, and runs them with no shell. */
MUST_USE bool program_compile(Program *program, Project *project, ProjectFile *entry, Fault *fault);
MUST_USE bool program_use_command(Program *program, char *const *arguments, Fault *fault);

/* Builds a C or C++ program again, with the compiler's warnings and its sanitizers. A run of `copy`
 * prints only the sanitizer's report, on standard error. Returns false if it cannot be built. In
 * either case, `warnings` is filled, and the copy must be closed. */
MUST_USE bool program_sanitize(const Program *program, Program *copy, Excerpt *warnings);

/* Writes a test's input to a new file, which the caller closes. Returns -1 with the fault filled.
 */
int input_file_of(TestCase *test, Fault *fault);

/* Starts a run on an input file, which must stay open until program_wait returns. */
MUST_USE bool program_start(Program *program, int input, Fault *fault);

/* Acts like program_start, but this one run may use at most `cpu_time`. */
MUST_USE bool program_start_briefly(Program *program, int input, int64_t cpu_time, Fault *fault);

/* Waits for the run to end, and writes what the program has printed to `output`. */
MUST_USE bool program_wait(Program *program, RunResult *result, Sink *output, Fault *fault);

/* The rest is for source_program.c, compiler.c, command.c and a problem's own validator. */

/* Sets the language, which may be NO_LANGUAGE, and the limits that follow from the language. */
void program_set_language(Program *program, LanguageId language);

/* Gives the program an environment with none of the caller's variables. `folders` go first in its
 * PATH, and are empty or end with a colon. */
void program_set_environment(Program *program, const char *folders);

/* Whether a source that has no sandbox runs as NOBODY. */
bool runs_as_nobody(const RunOptions *options);

/* A command that runs where the program runs. */
Command program_command(const Program *program, char *const *arguments, Limits limits);

/* Multiplies a time by the user's factor. */
int64_t scaled_time(const RunOptions *options, int64_t time);

/* Call this function when a run has passed a limit on CPU time that solverd chose. The function
 * fails if the machine is too slow for that limit, and the user has given no factor. */
MUST_USE bool check_machine_speed(const RunOptions *options, Fault *fault);

/* Without a sandbox, a program may run as solverd's own user. This function closes solverd's entry
 * in /proc to such a program, so that the program cannot read solverd's environment or memory. */
void hide_process_unless_sandboxed(const RunOptions *options);
