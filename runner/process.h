/* Runs a program as a judge does, under limits. It cannot be trusted to read its input, end its
 * output or stop. This is no sandbox: the program can do all that the user can. */
#pragma once

#include "api/base/bytes.h"
#include "runner/usage.h"

typedef struct {
    int64_t time;          /* of the CPU, in microseconds */
    size_t memory, output; /* in bytes; memory is the peak resident size */
} Limits;

typedef enum {
    PROCESS_EXITED,    /* `code` is its exit code */
    PROCESS_SIGNALLED, /* `code` is the signal */
    PROCESS_OVER_TIME,
    PROCESS_OVER_WALL_CLOCK,
    PROCESS_OVER_MEMORY,
    PROCESS_OVER_OUTPUT,
    PROCESS_NOT_STARTED, /* `code` is an errno */
} ProcessEnd;

typedef struct {
    ProcessEnd end;
    int code;
    Usage usage;
} ProcessResult;

/* A program that sleeps, or waits on a busy machine, is stopped after this long. */
int64_t wall_clock_limit(const Limits *limits);

/* Starts the command directly, with no shell, in a process group that is killed whole at the end
 * and also if we are interrupted. Its standard input is a file that holds `input`. */
ProcessResult process_run(char **command, const Limits *limits, Source *input, Sink *output,
                          Sink *errors);
