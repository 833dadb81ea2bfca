/* Writes a problem's explanation as a JSON document or as prose. */
#pragma once

#include "api/bytes.h"
#include "api/solution.h"

/* Uses up the solution's solver, which should have been read with `to_explain`. `focus` is the
 * value of the problem's parameter, or NULL. Returns NULL with the fault filled. */
Source *explanation_source(const Solution *solution, const char *focus, Format format,
                           Memory *memory, Fault *fault);
