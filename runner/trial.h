/* One run of a program on one input, and how a judge would name its end. */
#pragma once

#include "api/grading/grade.h"
#include "runner/program.h"

typedef struct {
    RunReport report;
    Excerpt output;
} Trial;

/* Gives the program the job's input, and `output` what it printed. False, with `why`, after trouble
 * of our own. */
MUST_USE bool trial_run(Trial *trial, Program *program, const Job *job, Sink *output, Message *why);
