/* A job is an accepted input whose solver has started. Its answer can be pulled once. */
#pragma once

#include "solvers/core/problem.h"

typedef struct {
    const Problem *problem;
    void *instance;
    Memory *memory;
    void *state; /* what Problem.start returned */
    Checkpoint before_state;
} Solver;

/* Fill the first three members first. Holds the instance to the problem's rules. */
MUST_USE bool solver_start(Solver *solver, Level level, Fault *fault);

/* Frees the solver, and all other memory taken since solver_start. The instance stays. */
void solver_stop(Solver *solver);

/* Stops the job and starts it anew, so that its answer can be pulled again. */
MUST_USE bool solver_restart(Solver *solver, Fault *fault);

/* Problem.next, except that cancelled work ends the answer early. So whoever passes on a result
 * must first ask work_is_wanted. */
size_t solver_next(const Solver *solver, const int64_t **values);

/* Runs the literal solver with this cause on the job's instance, and frees what it took. */
MUST_USE bool solver_run_literal(const Solver *solver, size_t cause, ValueSink *output,
                                 Fault *fault);
