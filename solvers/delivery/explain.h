#pragma once

#include "solvers/delivery/walk.h"

/* Makes the moves of a walk that has made none yet, and reports the route and each person. If
 * `person` is not NULL, it is the number of one whose passes are reported too. */
MUST_USE bool delivery_explain(Walk *walk, const char *person, Explanation *explanation,
                               Fault *fault);
