/* Keeps the small tests of recent seeds. A class is graded on one seed, and making a test can take
 * longer than judging it.
 *
 * The cache is one file in memory, which all threads of solverd and all of its workers share. The
 * file has a fixed slot for each test, and each slot has a checksum. So the cache needs no lock: a
 * slot that is being written, or whose writer was killed, simply counts as empty. */
#pragma once

#include "api/builtin/seed.h"
#include "solvers/core/problem.h"

/* The cache holds the tests of up to this many seeds beside the public one, and each test of up to
 * this size. That is at most 28 MiB in all. */
enum { CACHED_SETS = 8, LARGEST_CACHED_TEST = 128 * 1024 };

/* Gives the same result as test_of_seed. */
void *cached_test(const Problem *problem, int number, Seed seed, Memory *memory, Fault *fault);

/* Returns the cache's descriptor, which the first call creates. If no file can be made, the result
 * is -1 and nothing is cached. */
int test_cache_file(void);

/* A worker calls this first, with the descriptor that it has inherited. */
void test_cache_adopt(int file);
