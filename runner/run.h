/* Runs a program that cannot be trusted to stop, to stay small or to clean up.
 *
 *     solverd
 *      `- bwrap               started by launch.c, with the arguments of sandbox.c
 *          `- supervisor      process 1 of the sandbox (runner/supervisor/)
 *              `- the program, and whatever it starts
 *
 * The supervisor measures the processes below it, and kills them all when the program ends, passes
 * a limit or loses its solverd. Being a process of its own, it goes on while solverd is stopped,
 * and cleans up after a SIGKILL. Input and output are files, so a program never waits for us.
 *
 * Making a sandbox takes longer than a quick program runs. So one serves a series of runs, in turn,
 * until a run changes anything in its folders. No run meets a file or a process of an earlier one,
 * but it can see traces such as the next process id. So runs that must not learn from each other
 * belong to separate series. */
#pragma once

#include "runner/launch.h"

/* Runs of one command. Start it zeroed but for the setup, which must stay valid until its end. */
typedef struct {
    Setup setup;
    Supervisor supervisor; /* started when a run needs one */
} Series;

/* Each returns false, with `why`, if the run says nothing about the program: it could not be
 * started, or it may have failed through no fault of its own. The input is read from its start. */
MUST_USE bool run_start(Series *series, RunFiles files, Message *why);
MUST_USE bool run_finish(Series *series, RunResult *result, Message *why);

static inline bool run_crashed(const RunResult *result) {
    return result->end == RUN_SIGNALLED || (result->end == RUN_EXITED && result->code != 0);
}

/* Ends any run that has not finished, and waits until no process is left. */
void series_end(Series *series);

/* A series of one run. */
MUST_USE bool run_once(Setup setup, RunFiles files, RunResult *result, Message *why);
