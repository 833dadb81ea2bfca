/* What a program did on each input, as far as hints may use it. For a student's hints, that is only
 * the verdict of a scored test. */
#pragma once

#include "api/grading/run_report.h"
#include "api/reports/test_names.h"
#include "solvers/core/problem.h"

typedef struct {
    const Problem *problem;
    bool was_run;    /* by solverd, so on the right inputs */
    bool uses_files; /* in place of standard input and output, on a practice input */
    /* The verdicts: */
    NumberSet given, accepted;
    NumberSet failed[FAILURES]; /* by NO_FAILURE, those with a wrong output */
    /* The details, by number. Each may be NULL. */
    const Excerpt *outputs[LAST_NUMBER + 1];
    const RunReport *runs[LAST_NUMBER + 1];
    const void *instances[LAST_NUMBER + 1]; /* of small inputs whose run did not fail */
} Evidence;
