/* Reads the parameters that choose an input or a group, from a query or from flags. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/problem.h"

/* Each reads a parameter as the user gave it, or NULL if they did not. */
MUST_USE bool profile_parse(const char *text, Profile *profile, Fault *fault);
MUST_USE bool seed_parse(const char *text, uint64_t *seed, Fault *fault);

MUST_USE bool test_parse(Bytes text, int *number, Fault *fault);

/* The least seed of 15 digits. A shorter one can be found by search. */
#define LEAST_SECRET_SEED UINT64_C(100000000000000)

/* A new secret seed, from the system's randomness. */
MUST_USE bool seed_draw(uint64_t *seed, Fault *fault);

/* Over HTTP, this seed stands for the server's secret one. */
#define COURSE_SEED "course"

/* The group with this name, or NULL with a fault that lists the right ones. */
const TestGroup *group_parse(const Problem *problem, const char *name, Fault *fault);
