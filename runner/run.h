/* One run of a program that cannot be trusted to stop, to stay small or to clean up.
 *
 *     solverd
 *      `- supervisor          a fork of solverd, in a session of its own (run.c)
 *          `- bwrap           started by launch.c, with the arguments of sandbox.c
 *              `- bwrap       process 1 of the sandbox
 *                  `- the program, and whatever it starts
 *
 * The supervisor measures the processes below it (usage.c), and kills them all when the program
 * ends, passes a limit or loses its solverd. Being a process of its own, it goes on while solverd
 * is stopped, and cleans up after a SIGKILL. Input and output are files, so a program never waits
 * for us. */
#pragma once

#include "api/base/excerpt.h"
#include "api/base/message.h"
#include "runner/usage.h"

/* The most that a program may write to its scratch folder. */
#define SCRATCH_SIZE (64 * MEBIBYTE)

/* A run's file has this path and its name, from the folder where the program starts. */
#define PROGRAM_FOLDER "../program/"

enum { NOBODY = 65534 };

/* The descriptors that bwrap is given. */
enum { STATUS_DESCRIPTOR = 3, FILTER_DESCRIPTOR, FILE_DESCRIPTOR, DESCRIPTORS };

typedef struct {
    int64_t time;          /* of the CPU, in microseconds */
    size_t memory, output; /* in bytes; memory is what is resident */
} Limits;

typedef enum {
    IN_SANDBOX,         /* the command is bwrap */
    IN_SANDBOX_AS_ROOT, /* likewise, in a user namespace that we make for it */
    IN_SCRATCH_FOLDER,  /* no sandbox: a new temporary folder, and root becomes NOBODY */
    AS_CALLER,          /* no sandbox: the caller's folder and rights */
} Isolation;

typedef struct {
    char *const *command; /* its first word is a path */
    char *const *environment;
    Isolation isolation;
    Limits limits;
    int input, output;
    int filter;            /* a seccomp filter for bwrap, or -1 */
    int file;              /* the compiled program, or -1 */
    const char *file_name; /* for that */
} Run;

typedef enum {
    RUN_EXITED,    /* `code` is its exit code */
    RUN_SIGNALLED, /* `code` is the signal */
    RUN_OVER_TIME,
    RUN_OVER_CLOCK,
    RUN_OVER_MEMORY,
    RUN_OVER_OUTPUT,
    RUN_OVER_PROCESSES,
} RunEnd;

typedef struct {
    RunEnd end;
    int code;
    Usage usage;
    bool read_input; /* any of it */
    Excerpt errors;  /* its standard error */
} RunResult;

/* A program that sleeps is stopped when its sleep and its CPU time add up to this. */
int64_t clock_limit(const Limits *limits);

/* A run that has been started. Any number can go on side by side. */
typedef struct {
    pid_t supervisor;
    struct Outcome *outcome;
} Running;

/* Each returns false, with `why`, if the run says nothing about the program: it could not be
 * started, or it may have failed through no fault of its own. A run that has started must be
 * finished. */
MUST_USE bool run_start(const Run *run, Running *running, Message *why);
MUST_USE bool run_finish(Running *running, RunResult *result, Message *why);

/* Makes run_finish return at once. */
void run_cancel(const Running *running);
