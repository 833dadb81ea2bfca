/* One run of a contestant's program on one input, for `grade` and for `stress`. */
#pragma once

#include "api/base/message.h"
#include "runner/excerpt.h"
#include "runner/process.h"
#include "solvers/core/job.h"

typedef struct {
    char **command;
    Limits limits;
} Contestant;

typedef struct {
    /* time_limit, memory_limit, output_limit or runtime_error; NULL if the output is to be judged
     */
    const char *failure;
    char message[200]; /* about the failure */
    Usage usage;
    Excerpt output, errors;
} Trial;

/* Gives the program the job's input, and `output` what it prints. False, with `why`,
 * if the program could not be started. */
MUST_USE bool trial_run(Trial *trial, const Contestant *contestant, const Job *job, Sink *output,
                        Message *why);
