/* The teacher's problems of `serve --problems`. */
#pragma once

#include "server/settings.h"
#include "solvers/core/fault.h"

/* Reads and prepares every problem in the folder, and adds them to the settings. Returns false,
 * with the fault filled, if a problem is broken or its name is taken. */
MUST_USE bool read_served_problems(const char *folder, Settings *settings, Fault *fault);
