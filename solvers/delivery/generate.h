#pragma once

#include "solvers/delivery/instance.h"

/* Problem.generate. */
bool delivery_generate(void *instance, Profile profile, uint64_t seed, Memory *memory,
                       Fault *fault);
