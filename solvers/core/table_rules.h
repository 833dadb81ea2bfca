/* The rules that a Problem and its table must keep. The readers and writers rely on these rules. So
 * the program checks the rules when it starts, and so does a test. */
#pragma once

#include "solvers/core/problem.h"

/* False, with a fault that names the place and the rule, if the problem breaks one. */
MUST_USE bool problem_keeps_rules(const Problem *problem, Fault *fault);
