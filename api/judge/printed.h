/* What a solver prints, as digests. */
#pragma once

#include "api/job.h"
#include "api/judge/digest.h"

/* The values are summed up in two parts: before the index `split`, and from there on. */
typedef struct {
    ValueSink sink;
    size_t split;
    size_t most_after; /* a solver that has printed more after the split need not go on */
    Digest before, after;
    int64_t at_split;
} Printed;

Printed printed_start(size_t split);

/* Runs the literal solver with this cause on the job's instance, and frees what it took. */
MUST_USE bool run_literal(const Job *job, size_t cause, Printed *printed, Fault *fault);
