/* A problem's practice set: small public inputs, p1, p2 and so on, that tell its causes apart. They
 * are in solvers/NAME/practice.txt, with an empty line between two. An `index` counts from 1. */
#pragma once

#include "api/base/bytes.h"
#include "api/reports/test_names.h"
#include "solvers/core/solver.h"

_Static_assert((int)LAST_SCORED == (int)TEST_COUNT,
               "the practice inputs are numbered after the tests");

int practice_count(const Problem *problem);

/* Empty past the last. */
Bytes practice_input(const Problem *problem, int index);

/* The number for a name such as "14" or "p3", or 0 if the problem has no such input. */
int number_of_name(const Problem *problem, Bytes name);

/* These return false or NULL, with the fault filled, if memory runs out. */
MUST_USE bool practice_start(const Problem *problem, int index, Memory *memory, Solver *solver,
                             Fault *fault);

/* Sets `answer` to the right output, which lives in `memory`. */
MUST_USE bool practice_answer(const Problem *problem, int index, Memory *memory, Bytes *answer,
                              Fault *fault);

/* The whole set with its answers. */
Stream *practice_stream(const Problem *problem, Format format, Memory *memory, Fault *fault);
