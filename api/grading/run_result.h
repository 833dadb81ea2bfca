/* How one run of a program ended. The supervisor fills this struct, and the reports read it. */
#pragma once

#include <stdint.h>

#include "api/base/clock.h"
#include "api/base/excerpt.h"
#include "api/base/message.h"
#include "api/reports/verdict.h"

typedef struct {
    int64_t cpu_time;      /* in microseconds */
    size_t memory, output; /* in bytes; only resident memory counts */
} Limits;

/* How long a run may sleep in all. Waiting for a CPU or for a disk is not sleep. */
#define SLEEP_LIMIT (4 * SECOND)

typedef enum {
    RUN_EXITED,    /* `code` is the exit code */
    RUN_SIGNALLED, /* `code` is the signal */
    RUN_OVER_CPU_TIME,
    RUN_OVER_SLEEP,
    RUN_OVER_MEMORY,
    RUN_OVER_OUTPUT,
    RUN_OVER_PROCESSES,
} RunEnd;

typedef struct {
    Limits limits;
    RunEnd end;
    int code;
    int64_t cpu_time, sleep_time; /* in microseconds */
    size_t memory;                /* the most that was resident at once, in bytes */
    bool read_input;              /* the program read at least one byte of its input */
    bool changed_files;           /* the program wrote to one of its folders */
    Excerpt errors;               /* the program's standard error */
} RunResult;

static inline bool run_succeeded(const RunResult *run) {
    return run->end == RUN_EXITED && run->code == 0;
}

/* Whether the program failed by itself, and was not stopped at a limit. */
static inline bool run_crashed(const RunResult *run) {
    return run->end == RUN_SIGNALLED || (run->end == RUN_EXITED && run->code != 0);
}

/* These two functions describe a run that did not succeed. */
Verdict run_verdict(const RunResult *run);
Message run_message(const RunResult *run);

/* The exception that the standard error names, such as IndexError. Empty if it names none. */
Message run_exception(const RunResult *run);
