/* Writes an answer as it is pulled from the solver: a JSON array, or the contest's output. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/job.h"

/* Uses up the job's solver. NULL with the fault filled if memory runs out. */
Source *answer_source(const Job *job, Format format, Memory *memory, Fault *fault);
