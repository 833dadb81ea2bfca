/* Reads the parameters that choose an input or a group, from a query or from flags. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/problem.h"

/* Each function reads a parameter as the user gave it, or NULL if they did not. */
MUST_USE bool profile_parse(const char *text, Profile *profile, Fault *fault);

MUST_USE bool test_parse(Bytes text, int *number, Fault *fault);

/* The group with this name, or NULL with a fault that lists the right ones. */
const TestGroup *group_parse(const Problem *problem, const char *name, Fault *fault);
