/* Writes an instance by its table: as the JSON request, or as the contest's exact text. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/solver.h"

/* Borrows the instance. NULL with the fault filled if memory runs out. */
Stream *instance_stream(const Problem *problem, const void *instance, Format format, Memory *memory,
                        Fault *fault);
