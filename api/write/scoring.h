/* Writes how a problem is scored: its limits, groups and points, as JSON or as a table. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/solver.h"

/* NULL with the fault filled if memory runs out. */
Stream *scoring_stream(const Problem *problem, Format format, Memory *memory, Fault *fault);
