/* Measures what all the processes below this one use. Only their own entries in /proc are read, so
 * the cost does not depend on what else the machine runs. */
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include "runner/protocol.h"

typedef struct {
    pid_t id;
    int64_t own_time;
} Process;

typedef struct {
    Process processes[2 * MAX_TASKS];
    size_t count;
} ProcessList;

/* What a program was doing when it was last looked at. A higher value takes precedence. */
typedef enum { ASLEEP, WAITING_FOR_DISK, WORKING /* or waiting for a CPU */ } Activity;

/* Start this struct zeroed. */
typedef struct {
    int64_t cpu_time; /* in microseconds */
    size_t memory;    /* the most that was resident at once, in bytes */
    Activity activity;
    bool too_many; /* the program has had more than MAX_TASKS processes and threads */
    ProcessList seen;
    int64_t reaped_time, vanished_time;
} Meter;

/* Whether /proc describes this process, and so its children. */
bool meter_is_supported(void);

/* Brings the meter up to date. Memory is measured exactly only where it may be over `memory_limit`.
 */
void meter_look(Meter *meter, size_t memory_limit);

/* Counts in a child that has been waited for. */
void meter_add_reaped(Meter *meter, const struct rusage *used);

void kill_descendants(void);

/* How many processes the kernel has ever killed for lack of memory. */
uint64_t count_machine_kills(void);
