/* Writes an answer as it is pulled from the solver: a JSON array, or the contest's output. */
#pragma once

#include "api/bytes.h"
#include "api/solution.h"

/* Uses up the solution's solver. NULL with the fault filled if memory runs out. */
Source *answer_source(const Solution *solution, Format format, Memory *memory, Fault *fault);
