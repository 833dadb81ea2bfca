/* A solver is an accepted input together with the state that works out its answer. The answer can
 * be taken from a solver once. */
#pragma once

#include "solvers/core/problem.h"

typedef struct {
    const Problem *problem;
    void *instance;
    Memory *memory;
    void *state; /* what Problem.start returned */
    Checkpoint before_state;
} Solver;

/* The caller fills the first three members. This holds the instance to the problem's rules. */
MUST_USE bool solver_start(Solver *solver, Level level, Fault *fault);

/* Frees the state, and all other memory that was taken since solver_start. The instance stays. */
void solver_stop(Solver *solver);

/* Stops the solver and starts it anew, so that the answer can be taken again. */
MUST_USE bool solver_restart(Solver *solver, Fault *fault);

/* Acts like Problem.next, except that cancelled work ends the answer early. So a caller must ask
 * work_is_wanted before it passes on a result. */
size_t solver_next(const Solver *solver, const int64_t **values);
