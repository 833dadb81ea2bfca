/* Fits the process to the limits that the system sets for it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool address_space_is_limited(void);

/* Call before any thread starts. */
void limits_tune_malloc(void);

/* Raises the limit on descriptors as far as allowed, and returns how many connections fit beside
 * `others`. */
unsigned limits_count_connections(size_t others);
