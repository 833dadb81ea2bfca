/* Memory that a forked child does not inherit. Linux counts what a process held before exec towards
 * its peak, so a test in ordinary memory would be charged to the contestant's program. */
#pragma once

#include "solvers/core/memory.h"

extern const Heap unforked_heap;
