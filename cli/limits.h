#pragma once

#include "cli/arguments.h"
#include "runner/process.h"

/* The limits are the problem's, unless one of the two flags is given. */
MUST_USE bool parse_limits(const Problem *problem, const Flag *time, const Flag *memory,
                           Limits *limits);
