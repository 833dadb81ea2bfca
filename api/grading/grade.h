/* Scores one submission on a test set. Its outputs come one at a time, in any order. Each test is
 * generated when its output begins and freed when it ends, so only one is ever held.
 * The practice inputs are numbered after the tests, and carry no points. */
#pragma once

#include "api/grading/diagnosis.h"
#include "api/grading/practice.h"
#include "api/grading/run_report.h"
#include "api/reports/student_report.h"

typedef struct {
    bool opened;
    Failure failure;
    Verdict verdict;      /* with a failure, only its message counts */
    const RunReport *run; /* NULL unless solverd ran the program */
    Excerpt *output;      /* NULL if none was given */
    bool small;           /* every cause can be tried on it, and pairs of them too */
} TestOutcome;

typedef struct {
    const Problem *problem;
    uint64_t seed;
    Memory *memory;
    Fault *fault;
    Audience audience;
    bool seed_is_secret;                  /* a reply calls it "course" */
    TestOutcome results[LAST_NUMBER + 1]; /* by number */
    Diagnosis diagnosis;                  /* only for the full report */
    Hints hints;
    const char *language;           /* of a source, or NULL */
    const Excerpt *compiler_output; /* NULL if it compiled */
    bool uses_files;                /* as in Evidence */
    /* The open test: */
    int number;
    Checkpoint before_test;
    Solver solver;
    Sink sink; /* takes its output */
    Checker checker;
    Decoder decoder; /* for the excerpt */
    Judged judged;
} Grade;

void grade_start(Grade *grade, const Problem *problem, uint64_t seed, Memory *memory, Fault *fault);

/* Makes the input with this number, and starts its job. False, with the grade's fault filled, if
 * memory runs out. */
MUST_USE bool grade_make_solver(const Grade *grade, int number, Memory *memory, Solver *solver);

/* Each returns false with the fault filled if memory runs out or the work is cancelled. */
MUST_USE bool grade_open_test(Grade *grade, int number);
MUST_USE bool grade_close_test(Grade *grade);
MUST_USE bool grade_finish(Grade *grade);

/* grade_open_test in two steps. Between them the caller may take `more_bytes`, and must give them
 * back before it closes the test. The test itself takes at most test_bytes. */
MUST_USE bool grade_announce_test(Grade *grade, int number, size_t more_bytes);
MUST_USE bool grade_make_test(Grade *grade);
size_t test_bytes(const Problem *problem);

/* In place of grade_open_test, for a caller that has made the test and started its job. */
MUST_USE bool grade_open_made_test(Grade *grade, int number, const Solver *solver);

/* For a run that failed. It overrules an output that has been judged. */
void grade_fail_test(Grade *grade, int number, Failure failure, const char *message);

bool result_passed(const TestOutcome *result);

/* The points that the tests from `first` to `last` have earned. */
int grade_score(const Grade *grade, int first, int last);

/* As `check` names them, or the failure, or "missing". */
const char *result_verdict(const TestOutcome *result);

/* All of a finished grade that a student may see, if its report is not the full one. */
void grade_for_student(const Grade *grade, StudentReport *report);
