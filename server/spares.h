/* Two large blocks that requests borrow in turn. Memory fresh from the system costs a page fault
 * for every 4 KiB, which would be a sixth of the time of the largest contest request
 * (docs/performance.md). A request that finds them both lent, or outgrows one, uses malloc. */
#pragma once

#include "solvers/memory.h"

extern const Heap heap_with_spares;
