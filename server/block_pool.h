/* A pool of two large blocks that requests reuse. Memory fresh from the system costs a page fault
 * for every 4 KiB, which would be a sixth of the time of the largest contest request
 * (docs/performance.md). A request that finds them both in use, or outgrows one, uses malloc. */
#pragma once

#include "solvers/core/memory.h"

extern const Heap block_pool_heap;
