/* Chooses the seed of a test set. Seed 1 is public and a short one can be found by search, so
 * nothing that gives marks falls back on either. A function that fails has printed one line. */
#pragma once

#include "cli/arguments.h"

/* Reads SOLVERD_SEED. If it is unset or empty, `is_set` is false and `seed` stays as it is. */
MUST_USE bool read_course_seed(uint64_t *seed, bool *is_set);

typedef enum { OR_SEED_1, OR_A_NEW_SEED } SeedFallback;

/* From --seed, which may be NULL, or else from SOLVERD_SEED. It says which new one it has drawn. */
MUST_USE bool choose_seed(const char *flag, SeedFallback fallback, uint64_t *seed);
