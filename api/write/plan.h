/* Writes the plan of a problem's test set: its limits and groups, as JSON or as a table. */
#pragma once

#include "api/base/bytes.h"
#include "api/job.h"

/* NULL with the fault filled if memory runs out. */
Source *plan_source(const Problem *problem, Format format, Memory *memory, Fault *fault);
