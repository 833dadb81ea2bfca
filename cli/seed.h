/* Chooses the seed of a test set. Each function that fails fills the fault.
 *
 * The course's seed is SOLVERD_SEED, or else the kept seed, which solverd draws once and keeps in a
 * file. Whatever gives a mark uses the course's seed, so that a mark repeats. Seed 1 is public, and
 * a short seed can be found by search, so no mark falls back on either. */
#pragma once

#include "api/builtin/seed.h"
#include "cli/arguments.h"

/* The secrets among solverd's variables. Each is NULL if it is unset or empty. */
typedef struct {
    const char *seed, *token, *student_token;
} Secrets;

/* The first call takes the secrets out of the environment, so that no other process inherits them
 * or finds them in /proc. */
Secrets secrets(void);

MUST_USE bool course_seed(Seed *seed, Fault *fault);

/* Reads the seed.txt of a class, which may hold any seed. */
MUST_USE bool read_seed_file(const char *path, Seed *seed, Fault *fault);

/* What to use when neither --seed nor SOLVERD_SEED is given. */
typedef enum { OR_SEED_1, OR_A_NEW_SEED, OR_THE_KEPT_SEED, OR_NO_SEED } SeedFallback;

/* `flag` is the value of --seed, or NULL. */
MUST_USE bool choose_seed(const char *flag, SeedFallback fallback, Seed *seed, Fault *fault);
