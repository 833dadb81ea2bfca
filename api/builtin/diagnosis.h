/* Finds the known causes that reproduce a program's outputs exactly. The work is bounded by
 * counting steps and not by the clock, so the result is the same on every machine. */
#pragma once

#include "api/builtin/prediction.h"
#include "api/grading/evidence.h"
#include "solvers/core/solver.h"

/* What is known about one cause so far. */
typedef struct {
    bool ruled_out; /* for some input, the cause gives another output than the program's */
    bool explains;  /* the cause has reproduced a wrong output */
    bool skipped;   /* some input was too large to try the cause on */
    /* For the lowest test that the cause explains: */
    int test;
    int64_t minute; /* when the cause's game parts from the right game, or -1 */
} Suspect;

/* Start this struct zeroed, with `problem` set. */
typedef struct {
    const Problem *problem;
    Suspect suspects[MAX_SUSPECTS];
} Diagnosis;

/* These stand in for the number of a scored test. An output for a practice input can rule causes
 * out, but speaks for none. */
enum { NO_TEST = 0, PRACTICE_INPUT = -1 };

/* Tries the causes that are still possible on one more output, which was judged WITH_REMAINDER.
 * This stops the solver, and needs the memory that ReadOptions.to_diagnose plans for. */
MUST_USE bool diagnosis_add(Diagnosis *diagnosis, Solver *solver, const Judgement *judgement,
                            int test, Fault *fault);

/* Whether any cause has not been ruled out. */
bool diagnosis_can_change(const Diagnosis *diagnosis);

/* Whether some cause explains an output, and has not been ruled out. */
bool diagnosis_has_causes(const Diagnosis *diagnosis);

void diagnosis_list(const Diagnosis *diagnosis, ExactCauses *causes);

/* The whole diagnosis of a single output. */
MUST_USE bool diagnose_output(Solver *solver, const Judgement *judgement, ExactCauses *causes,
                              Fault *fault);
