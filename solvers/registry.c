/* The one list of problems. The routes, the commands, the specification and the tests follow it. */
#include "solvers/core/problem.h"

extern const Problem delivery_problem, siege_problem, reactor_problem;

const Problem *const problems[] = {&delivery_problem, &siege_problem, &reactor_problem};
const size_t problem_count = COUNT_OF(problems);
