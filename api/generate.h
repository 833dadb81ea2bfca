/* Generates a valid contest input from a profile and a seed. */
#pragma once

#include "api/job.h"

/* Each reads a parameter as the user gave it, or NULL if they did not. */
MUST_USE bool profile_parse(const char *text, Profile *profile, Fault *fault);
MUST_USE bool seed_parse(const char *text, uint64_t *seed, Fault *fault);

/* Returns the instance, or NULL with the fault filled if memory runs out. */
void *generate_instance(const Problem *problem, Profile profile, uint64_t seed, Memory *memory,
                        Fault *fault);
