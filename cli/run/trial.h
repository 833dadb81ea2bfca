/* One run of a contestant's program on one input, for `grade` and for `stress`. */
#pragma once

#include "api/job.h"
#include "cli/arguments.h"
#include "cli/run/excerpt.h"
#include "cli/run/process.h"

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

/* The limits are the problem's, unless one of the two flags is given. */
MUST_USE bool parse_limits(const Problem *problem, const Flag *time, const Flag *memory,
                           Limits *limits);

/* Gives the program the job's input, and `output` what it prints. False, after one line on stderr,
 * if the program could not be started. */
MUST_USE bool trial_run(Trial *trial, const Contestant *contestant, const Job *job, Sink *output);
