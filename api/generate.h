/* Generates valid contest inputs: from a profile and a seed, or as a test of the scored set. */
#pragma once

#include "api/base/bytes.h"
#include "api/job.h"

/* Each reads a parameter as the user gave it, or NULL if they did not. */
MUST_USE bool profile_parse(const char *text, Profile *profile, Fault *fault);
MUST_USE bool seed_parse(const char *text, uint64_t *seed, Fault *fault);

MUST_USE bool test_parse(Bytes text, int *number, Fault *fault);

/* A set's seed is 1 unless one is given. */
MUST_USE bool set_seed_parse(const char *text, uint64_t *seed, Fault *fault);

/* The group with this name, or NULL with a fault that lists the right ones. */
const TestGroup *group_parse(const Problem *problem, const char *name, Fault *fault);

/* The most memory that making any contest input and solving it takes. */
size_t contest_input_bytes(const Problem *problem);

/* Both return the instance, or NULL with the fault filled if memory runs out. The caller of
 * generate_test has told the Memory to expect at least contest_input_bytes. */
void *generate_test(const Problem *problem, int number, uint64_t seed, Memory *memory,
                    Fault *fault);
void *generate_instance(const Problem *problem, Profile profile, uint64_t seed, Memory *memory,
                        Fault *fault);
