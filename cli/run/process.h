/* Runs a program that cannot be trusted to read its input, end its output or stop. */
#pragma once

#include <stdint.h>

#include "api/base/bytes.h"

typedef enum {
    PROCESS_EXITED,      /* `code` is its exit code */
    PROCESS_SIGNALLED,   /* `code` is the signal */
    PROCESS_TIMED_OUT,   /* killed by us */
    PROCESS_CUT_OFF,     /* killed by us, because a sink wanted no more of its output */
    PROCESS_NOT_STARTED, /* `code` is an errno */
} ProcessEnd;

typedef struct {
    ProcessEnd end;
    int code;
} ProcessResult;

/* Starts the command directly, with no shell, in a process group that is killed whole at the end
 * and also if we are interrupted. `time_limit` is in microseconds of wall time. */
ProcessResult process_run(char **command, Source *input, Sink *output, Sink *errors,
                          int64_t time_limit);
