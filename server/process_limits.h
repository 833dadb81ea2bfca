/* Fits the process to the limits that the system sets for it. */
#pragma once

/* Call before any thread starts. */
void limits_tune_malloc(void);

/* Raises the limit on descriptors as far as allowed, and returns how many connections fit. */
unsigned limits_count_connections(void);
