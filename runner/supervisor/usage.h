/* What all the processes below this one use, from /proc. It reads only their own entries, so the
 * cost does not depend on what else the machine runs. */
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include "runner/protocol.h"

/* A program may have this many processes and threads together. */
#define MAX_TASKS 256

typedef struct {
    pid_t id;
    int64_t own_time;
} Process;

typedef struct {
    Process processes[2 * MAX_TASKS];
    size_t count;
} ProcessList;

/* Start it zeroed. */
typedef struct {
    Usage usage;
    bool busy;     /* at the last look, the program had a CPU or was waiting for one */
    bool too_many; /* it has more processes than the list holds */
    ProcessList seen;
    int64_t reaped_time, vanished_time;
} Meter;

/* Whether this kernel lists a process's children. */
bool meter_is_supported(void);

/* Brings `usage` up to date. Memory is measured exactly only where it may be over `memory_limit`.
 */
void meter_look(Meter *meter, size_t memory_limit);

/* Counts in a child that has been waited for. */
void meter_add_reaped(Meter *meter, const struct rusage *used);

void kill_descendants(void);

/* How many processes the kernel has ever killed for lack of memory. */
uint64_t count_machine_kills(void);
