/* A problem's practice set: small public inputs, p1, p2 and so on, that tell the known causes
 * apart. The inputs are in solvers/NAME/practice.txt, with an empty line between two of them. An
 * `index` counts from 1. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/solver.h"

enum { MAX_PRACTICE = 60 };

int practice_count(const Problem *problem);

/* The result is empty for an index past the last input. */
Bytes practice_input(const Problem *problem, int index);

/* Reads the input and starts its solver. Returns false, with the fault filled, if memory runs out.
 */
MUST_USE bool practice_start(const Problem *problem, int index, Memory *memory, Solver *solver,
                             Fault *fault);
