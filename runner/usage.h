/* The CPU time and memory that a program has used, with every process that it started. */
#pragma once

#include <stdint.h>
#include <sys/resource.h>
#include <sys/types.h>

typedef struct {
    int64_t time;  /* in microseconds */
    size_t memory; /* resident, in bytes */
} Usage;

/* While it runs, from /proc. `leader` leads a process group. Without /proc the result is zero, and
 * the limits are applied only when the program has ended. */
Usage usage_of_tree(pid_t leader);

/* Counts in a process that has ended. */
void usage_add_reaped(Usage *usage, const struct rusage *used);

/* Keeps the larger of each figure. */
void usage_raise(Usage *usage, Usage other);
