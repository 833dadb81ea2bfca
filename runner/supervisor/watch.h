/* One run, from the program's start until the last of its processes has gone. */
#pragma once

#include "runner/protocol.h"

typedef struct {
    char *const *command; /* its first word is a path */
    const Order *order;
    RunFiles files;
    int signals; /* a signalfd for SIGCHLD */
} Run;

/* Ends the program when it passes a limit, or when solverd closes the link. False, with `why`, if
 * the run says nothing about the program. */
MUST_USE bool run_and_watch(const Run *run, RunResult *result, Message *why);
