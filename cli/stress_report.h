/* What solverd stress prints about the failure that it has found: a screenful, or JSON. Each
 * function that fails fills the fault. */
#pragma once

#include "api/builtin/diagnosis.h"
#include "runner/program.h"

/* What a program did on one input. */
typedef struct {
    RunResult run;
    TestDetails details;
} Behaviour;

typedef struct {
    const Program *program;
    const Problem *problem;
    Profile profile;
    uint64_t seed, run;
    size_t records_at_first;
    bool out_of_time; /* for shrinking */
    void *instance;
    Behaviour behaviour; /* on the instance as it now stands */
    Diagnosis diagnosis; /* of the input as it was found, and of the practice set */
    const Hints *hints;  /* from the practice set */
    const char *saved;   /* where the input has been saved, or NULL */
} Counterexample;

MUST_USE bool report_failure(const Counterexample *failure, Format format, Memory *memory,
                             Fault *fault);
MUST_USE bool report_compile_error(const Program *program, Format format, Fault *fault);

/* The members that every JSON report starts with. */
json_t *describe_runs(const Program *program, bool passed, uint64_t runs);
