#include "solvers/core/solver.h"

bool solver_start(Solver *solver, Level level, Fault *fault) {
    solver->before_state = memory_checkpoint(solver->memory);
    solver->state = solver->problem->start(solver->instance, level, solver->memory, fault);
    return solver->state != NULL;
}

void solver_stop(Solver *solver) {
    memory_rewind(solver->memory, solver->before_state);
    solver->state = NULL;
}

bool solver_restart(Solver *solver, Fault *fault) {
    solver_stop(solver);
    return solver_start(solver, LEVEL_SERVICE, fault);
}

size_t solver_next(const Solver *solver, const int64_t **values) {
    Fault ignored;
    return work_is_wanted(solver->memory, &ignored) ? solver->problem->next(solver->state, values)
                                                    : 0;
}
