/* A seed makes a built-in problem's scored tests, with the same bytes in every release.
 *
 * A seed below 2^64 makes the first edition of the tests. There, someone who knows one test can in
 * principle work out the seed, and so every other test. A larger seed makes the second edition. Its
 * tests catch more mistakes, and each is drawn from a keyed hash, which cannot be run backwards. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/problem.h"

typedef __uint128_t Seed;

/* In place of a number, these words mean the course's secret seed, and a seed that all may know. */
#define COURSE_SEED "course"
#define PUBLIC_SEED_NAME "public"
#define PUBLIC_SEED ((Seed)10000000000 * 10000000000)

/* Reads a decimal number below 2^128. */
MUST_USE bool seed_of_digits(Bytes digits, Seed *seed);

/* Reads the parameter `seed`, which is NULL if it is missing. The word "course" is not taken. */
MUST_USE bool seed_parse(const char *text, Seed *seed, Fault *fault);

typedef struct {
    char text[40];
} SeedText;

SeedText seed_text(Seed seed);

/* Returns the test's instance, or NULL with the fault filled. See generate_test for the memory. */
void *test_of_seed(const Problem *problem, int number, Seed seed, Memory *memory, Fault *fault);

/* The seed for generate_instance, which tells nothing about a seed of the second edition. */
uint64_t profile_seed(Seed seed);
