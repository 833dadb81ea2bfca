/* One run of a program on one input, and how a judge would name its end. Each function returns
 * false, with `why`, after trouble of our own. */
#pragma once

#include "api/grading/run_report.h"
#include "runner/program.h"
#include "solvers/core/solver.h"

typedef struct {
    RunFiles files;
    /* Once it has finished: */
    RunReport report;
    Excerpt output;
} Trial;

/* Writes the job's input to a file. Close the trial even if this fails. */
MUST_USE bool trial_open(Trial *trial, const Solver *solver, Message *why);

/* Starts the program, as the next run of its series. */
MUST_USE bool trial_start(const Trial *trial, Program *program, Message *why);

/* Waits for the program. Unless it has failed, `output` gets what it printed. */
MUST_USE bool trial_finish(Trial *trial, Program *program, Sink *output, Message *why);

/* Frees the files. The report and the excerpt stay. */
void trial_close(Trial *trial);
