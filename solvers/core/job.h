/* A job is an accepted input whose solver has started. Its answer can be pulled once. */
#pragma once

#include "solvers/core/problem.h"

typedef struct {
    const Problem *problem;
    void *instance;
    Memory *memory;
    void *solver;
    MemoryMark before_solver;
} Job;

/* Fill the first three members first. Holds the instance to the problem's rules. */
MUST_USE bool job_start(Job *job, Level level, Fault *fault);

/* Frees the solver, and all other memory taken since job_start. The instance stays. */
void job_stop(Job *job);

/* Stops the job and starts it anew, so that its answer can be pulled again. */
MUST_USE bool job_restart(Job *job, Fault *fault);

/* Problem.next, except that cancelled work ends the answer early. So whoever passes on a result
 * must first ask work_is_wanted. */
size_t job_next(const Job *job, const int64_t **values);

/* Runs the literal solver with this cause on the job's instance, and frees what it took. */
MUST_USE bool job_run_literal(const Job *job, size_t cause, ValueSink *output, Fault *fault);
