/* What a program with known causes would print for a small input. */
#pragma once

#include "api/base/digest.h"
#include "api/grading/general_causes.h"
#include "solvers/core/problem.h"

/* A problem's own causes are numbered first, and then the general ones. */
enum { MAX_SUSPECTS = MAX_CAUSES + GENERAL_CAUSES };

const Cause *cause_numbered(const Problem *problem, size_t number);

/* One of the causes may be a general one. It frees what it takes. False, with the fault filled, if
 * memory runs out. */
MUST_USE bool predict(const Problem *problem, const void *instance, Causes causes, Memory *memory,
                      Digest *printed, Fault *fault);
