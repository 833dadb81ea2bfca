/* One run of a program on one input, and how a judge would name its end. Each function returns
 * false, with `why`, after trouble of our own. */
#pragma once

#include "api/grading/run_report.h"
#include "runner/program.h"
#include "solvers/core/job.h"

typedef struct {
    Running running;
    int output_file;
    /* Once it has finished: */
    RunReport report;
    Excerpt output;
} Trial;

/* Starts the program on the job's input. A trial that has started must be finished. */
MUST_USE bool trial_start(Trial *trial, const Program *program, const Job *job, Message *why);

/* Waits for the program. Unless it has failed, `output` gets what it printed. */
MUST_USE bool trial_finish(Trial *trial, Program *program, Sink *output, Message *why);

/* In place of trial_finish. */
void trial_cancel(Trial *trial);
