/* Fits the process to the limits that the system sets for it. */
#pragma once

#include <stdbool.h>

bool address_space_is_limited(void);

/* Call before any thread starts. */
void limits_tune_malloc(void);

/* Raises the limit on descriptors as far as allowed, and returns how many connections fit. */
unsigned limits_count_connections(void);
