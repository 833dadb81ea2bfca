/* Linked into solverd with --wrap, to make every solver slow in the way that the variable SLOW
 * names: start   works for a minute before its answer, and asks whether that is still wanted next
 * takes a tenth of a second over each block of values deaf    works for a minute and never asks */
#include <stdlib.h>

#include "api/base/bytes.h"
#include "api/base/clock.h"
#include "solvers/core/solver.h"

static Problem slow;
static const Problem *real;

static bool is_mode(const char *mode) {
    const char *chosen = getenv("SLOW");
    return chosen && strcmp(chosen, mode) == 0;
}

static void *start_slowly(const void *instance, Level level, Memory *memory, Fault *fault) {
    for (int step = 0; step < 6000 && !is_mode("next"); step++) {
        if (is_mode("start") && !work_is_wanted(memory, fault)) {
            return NULL;
        }
        clock_sleep(10 * MILLISECOND);
    }
    return real->start(instance, level, memory, fault);
}

static size_t next_slowly(void *solver, const int64_t **values) {
    clock_sleep(100 * MILLISECOND);
    return real->next(solver, values);
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
bool __real_solver_start(Solver *solver, Level level, Fault *fault);

/* The tests send it one request to solve. */
bool __wrap_solver_start(Solver *solver, Level level, Fault *fault) {
    real = solver->problem;
    slow = *real;
    slow.start = start_slowly;
    slow.next = next_slowly;
    solver->problem = &slow;
    return __real_solver_start(solver, level, fault);
}
/* NOLINTEND(bugprone-reserved-identifier) */
