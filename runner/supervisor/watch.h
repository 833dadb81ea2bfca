/* One run, from the program's start until the last of its processes has gone. */
#pragma once

#include "runner/protocol.h"

/* Runs the command, whose first argument is a path. Ends the program when it passes a limit, or
 * when solverd closes the link. `signals` is a signalfd for SIGCHLD. Returns false, with the fault
 * filled, if the run says nothing about the program. */
MUST_USE bool run_and_watch(char *const *arguments, const RunRequest *request, RunFiles files,
                            int signals, RunResult *result, Fault *fault);
