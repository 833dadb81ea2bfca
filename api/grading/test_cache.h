/* Keeps the small tests of recent seeds, since a class is graded on one seed and making a test can
 * take longer than judging it. One cache serves the whole process, and any thread may use it. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/problem.h"

/* It holds the tests of this many seeds, each test of up to this size: at most 20 MiB in all. */
enum { CACHED_SETS = 8, LARGEST_CACHED_TEST = 128 * 1024 };

/* As generate_test. */
void *cached_test(const Problem *problem, int number, uint64_t seed, Memory *memory, Fault *fault);

/* These two hand the kept tests of one seed to another process of the same executable. The first
 * returns false if the sink fails. The second takes the bytes aligned, and changes them. */
MUST_USE bool test_cache_export(const Problem *problem, uint64_t seed, Sink *sink);
void test_cache_import(const Problem *problem, uint64_t seed, char *tests, size_t size);
