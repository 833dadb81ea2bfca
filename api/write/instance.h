/* Writes an instance by its table: as the JSON request, or as the contest's exact text. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/job.h"

/* Borrows the instance. NULL with the fault filled if memory runs out. */
Source *instance_source(const Problem *problem, const void *instance, Format format, Memory *memory,
                        Fault *fault);
