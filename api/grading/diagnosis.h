/* Finds the known causes that reproduce a program's outputs exactly. The work is bounded by
 * counting steps, not by the clock, so the result is the same on every machine. */
#pragma once

#include "api/grading/checker.h"
#include "api/grading/prediction.h"
#include "api/grading/remainder.h"

typedef struct {
    bool ruled_out; /* it printed something else for some input */
    bool explains;  /* it reproduced a wrong output */
    bool skipped;   /* some input was too large to try it on */
    /* Of the lowest test that it explains: */
    int test;
    int64_t minute; /* where its game parts from the right one, or -1 */
} Suspect;

/* Start it zeroed, with `problem` set. */
typedef struct {
    const Problem *problem;
    Suspect suspects[MAX_SUSPECTS];
} Diagnosis;

/* An output, as far as a diagnosis needs it. A zeroed remainder suits a right one. */
typedef struct {
    Verdict verdict;
    Remainder remainder;
} Judged;

/* Starts a checker whose sink also fills `judged`, which judged_finish completes. */
void judged_start(Judged *judged, Checker *checker, const Solver *solver);
void judged_finish(Judged *judged, Checker *checker);

/* Tries the causes that are still possible on one more output. `test` is its number, or 0 if it
 * belongs to no set. A practice input can only rule causes out. This stops the job, and needs the
 * memory that ReadOptions.to_diagnose plans for. */
MUST_USE bool diagnosis_add(Diagnosis *diagnosis, Solver *solver, const Judged *judged, int test,
                            Fault *fault);

/* The whole diagnosis of an output that belongs to no set. */
MUST_USE bool diagnose_one(Diagnosis *diagnosis, Solver *solver, const Judged *judged,
                           Fault *fault);

/* The cause with this number, if it is to be listed, or else NULL. */
const Cause *diagnosis_cause(const Diagnosis *diagnosis, size_t number);

bool diagnosis_has_causes(const Diagnosis *diagnosis);

/* Whether a cause that might have been ruled in or out was not tried on some output. */
bool diagnosis_skipped_some(const Diagnosis *diagnosis);
