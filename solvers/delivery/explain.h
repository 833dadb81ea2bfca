#pragma once

#include "solvers/delivery/walk.h"

/* Makes the moves of a walk that has made none yet, and reports the route and each person. */
void delivery_explain(Walk *walk, Report *report);
