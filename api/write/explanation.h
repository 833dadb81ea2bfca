/* Writes a problem's explanation as a JSON document or as prose. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/job.h"

/* Uses up the job's solver, which should have been read with `to_explain`. `parameter` is the
 * value of the problem's parameter, or NULL. Returns NULL with the fault filled. */
Source *explanation_source(const Job *job, const char *parameter, Format format, Memory *memory,
                           Fault *fault);
