/* Writes an answer as it is pulled from the solver: a JSON array, or the contest's output. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/solver.h"

/* Uses up the solver. NULL with the fault filled if memory runs out. */
Stream *answer_stream(const Solver *solver, Format format, Memory *memory, Fault *fault);
