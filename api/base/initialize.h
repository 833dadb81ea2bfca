#pragma once

#include "solvers/core/fault.h"

/* Call once before any thread uses this layer. False if a registered problem is ill defined. */
MUST_USE bool api_initialize(Fault *fault);
