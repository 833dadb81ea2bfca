#pragma once

#include "solvers/siege/instance.h"

/* Problem.generate. */
bool siege_generate(void *instance, Profile profile, uint64_t seed, Memory *memory, Fault *fault);
