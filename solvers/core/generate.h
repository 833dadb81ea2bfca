/* Generates valid contest inputs: from a profile and a seed, or as a test of the scored set. */
#pragma once

#include "solvers/core/problem.h"

/* The most memory that making any contest input and solving it takes. */
size_t contest_input_bytes(const Problem *problem);

/* Both return the instance, or NULL with the fault filled if memory runs out. The caller of
 * generate_test has told the Memory to expect at least contest_input_bytes. */
void *generate_test(const Problem *problem, int number, Edition edition, Random random,
                    Memory *memory, Fault *fault);
void *generate_instance(const Problem *problem, Profile profile, uint64_t seed, Memory *memory,
                        Fault *fault);
