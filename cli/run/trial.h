/* One run of a contestant's program on one input. */
#pragma once

#include "api/judge/checker.h"
#include "cli/run/process.h"

/* The start of a stream that may be endless. */
typedef struct {
    Sink sink;
    size_t total;
    char text[1000];
} Excerpt;

typedef enum {
    TRIAL_PASSED,
    TRIAL_FAILED,
    TRIAL_INVALID, /* not a valid contest input, so the program was not run */
    TRIAL_ERROR,   /* our own trouble, such as a command that cannot be started */
} TrialResult;

typedef struct {
    char message[512]; /* what went wrong */
    Excerpt output, errors;
} Evidence;

typedef struct {
    const Problem *problem;
    char **command;
    int64_t time_limit;
} Contestant;

TrialResult trial_run(const Contestant *contestant, void *instance, Evidence *evidence);

void excerpt_start(Excerpt *excerpt);

/* Prints it with control characters escaped, so that it cannot steer the terminal. */
void excerpt_print(const Excerpt *excerpt);
