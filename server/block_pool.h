/* A pool of two large blocks that requests reuse. Memory fresh from the system costs a page fault
 * for every 4 KiB, which would be a sixth of the time of a large request (docs/performance.md). A
 * request that finds them both in use, or outgrows one, uses malloc.
 *
 * The first 8 MiB of each, which hold any contest input, stay with the process. The rest goes back
 * to the system ten seconds after it was last needed. */
#pragma once

#include "solvers/core/memory.h"

/* Call once, before any request. The blocks take at most `room` bytes together, or 16 MiB if that
 * is more. If the system refuses them, every request uses malloc. */
void block_pool_create(size_t room);

/* Call often: gives back what has not been needed for a while. */
void block_pool_expire(void);

extern const Heap block_pool_heap;
