/* What the machine that solverd runs on can carry. */
#pragma once

#include "solvers/core/fault.h"

/* How many cores this process may run on. */
unsigned count_cores(void);

/* How many times longer this machine takes over a fixed piece of work than the machine on which the
 * time limits were chosen. The measurement takes under a tenth of a second there. */
double measure_slowness(void);

/* How a message names the limits that count_free_tasks looks at. */
#define TASK_LIMIT_NAME "processes (ulimit -u, or the pids.max of a container or service)"

/* How many more processes and threads solverd can start. This first raises the soft limit. */
size_t count_free_tasks(void);

/* How many of the `wanted` jobs can run at once within `free_tasks`, even if each job's program
 * starts as many threads as it may. The result is 0 if not even one job can. */
size_t count_fitting_jobs(size_t wanted, size_t free_tasks);

/* The processes and threads that one job can have. */
size_t tasks_per_job(void);

/* Fills the fault for a process that could not be started, with this errno. Returns false. */
bool refuse_process(Fault *fault, int error);
