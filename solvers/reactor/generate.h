#pragma once

#include "solvers/reactor/instance.h"

/* Problem.generate. */
bool reactor_generate(void *instance, Profile profile, uint64_t seed, Memory *memory, Fault *fault);
