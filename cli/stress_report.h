/* What solverd stress prints about the failure that it found: a screenful, or JSON. */
#pragma once

#include "api/grading/diagnosis.h"
#include "api/reports/hint.h"
#include "runner/trial.h"

typedef struct {
    Trial trial;
    Judged judged; /* means nothing if the trial has a failure */
} Attempt;

typedef struct {
    const Program *program;
    const Problem *problem;
    Profile profile;
    uint64_t seed, run;
    size_t records_at_first;
    bool out_of_time; /* for shrinking */
    void *instance;
    Attempt attempt;     /* on the instance as it now stands */
    Diagnosis diagnosis; /* of the output for the input as it was found */
    Hints hints;         /* from the practice set */
    const char *saved;   /* where the input has been saved, or NULL */
} Counterexample;

/* False, after one line on stderr, if memory runs out or it cannot be written. */
MUST_USE bool report_failure(const Counterexample *failure, Format format, Memory *memory);
MUST_USE bool report_compile_error(const Program *program, Format format);

/* The members that every JSON report starts with. */
json_t *describe_runs(const Program *program, bool passed, uint64_t runs);
