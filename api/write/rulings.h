/* Which of a problem's rulings an input's answer rests on. */
#pragma once

#include "solvers/core/solver.h"

/* Reports `rulings`, the ids of the readings that would change the answer. For a problem that has
 * no such readings, the function reports nothing. */
MUST_USE bool explain_rulings(const Solver *solver, Explanation *explanation, Fault *fault);
