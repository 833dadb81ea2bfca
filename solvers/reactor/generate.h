#pragma once

#include "solvers/reactor/instance.h"

/* Problem.generate. */
bool reactor_generate(void *instance, Profile profile, uint64_t seed, Memory *memory, Fault *fault);

/* The module that lies these distances along two axes, chosen at random, and 0 along the third. */
Module in_any_sector(Random *random, int32_t first, int32_t second);

/* Returns an activation that is centred on the origin, an axis, a corner or the rim. The radius is
 * the least possible, or within a step of touching the rim or of covering everything, or too large
 * for a narrow integer. */
Activation edge_activation(Random *random, int32_t size);
