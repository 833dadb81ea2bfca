/* How a program's run on one input ended, as told by whoever ran it. */
#pragma once

#include <stdint.h>

#include "api/base/excerpt.h"

typedef enum {
    NO_FAILURE, /* it ended well, so its output is judged */
    FAILURE_TIME_LIMIT,
    FAILURE_MEMORY_LIMIT,
    FAILURE_OUTPUT_LIMIT,
    FAILURE_RUNTIME_ERROR,
    FAILURE_COMPILE_ERROR,
    FAILURES
} Failure;

/* The verdicts. The first is NULL. */
extern const char *const failure_names[FAILURES];

typedef struct {
    Failure failure;
    char message[120]; /* about the failure */
    int signal;        /* that killed it, or 0 */
    int exit_code;
    bool asleep; /* its time ran out on the clock, not on the CPU */
    bool read_input;
    int64_t cpu_ms, memory_kib;
    Excerpt errors; /* its standard error */
} RunReport;

/* Both ends of its standard error, for a reply. */
Printable run_errors(const RunReport *report);

/* The exception that its standard error names, such as IndexError. Empty if there is none. */
typedef struct {
    char text[64];
} ErrorName;

ErrorName run_error_name(const RunReport *report);
