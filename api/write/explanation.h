/* Writes a problem's explanation as a JSON document or as prose. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/solver.h"

/* Uses up the solver, which should have been read with `to_explain`. `parameter` is the
 * value of the problem's parameter, or NULL. Returns NULL with the fault filled. */
Stream *explanation_stream(const Solver *solver, const char *parameter, Format format,
                           Memory *memory, Fault *fault);
