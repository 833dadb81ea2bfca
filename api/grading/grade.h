/* Scores one submission on a test set. Its outputs come one at a time, in any order. Each test is
 * generated when its output begins and freed when it ends, so only one is ever held. */
#pragma once

#include "api/grading/diagnosis.h"
#include "api/grading/run_report.h"

typedef struct {
    bool opened;
    Failure failure;
    Verdict verdict;      /* with a failure, only its message counts */
    const RunReport *run; /* NULL unless solverd ran the program */
} TestResult;

typedef struct {
    const Problem *problem;
    uint64_t seed;
    Memory *memory;
    Fault *fault;
    TestResult results[TEST_COUNT + 1]; /* by number */
    Diagnosis diagnosis;
    const char *language;           /* of a source, or NULL */
    const Excerpt *compiler_output; /* NULL if it compiled */
    /* The open test: */
    int number;
    MemoryMark before_test;
    Job job;
    Checker checker; /* its sink takes the output */
    Judged judged;
} Grade;

void grade_start(Grade *grade, const Problem *problem, uint64_t seed, Memory *memory, Fault *fault);

/* Each returns false with the fault filled if memory runs out or the work is cancelled. */
MUST_USE bool grade_open_test(Grade *grade, int number);
MUST_USE bool grade_close_test(Grade *grade);
MUST_USE bool grade_finish(Grade *grade);

/* In place of grade_open_test, for a caller that has made the test and started its job. */
void grade_open_made_test(Grade *grade, int number, const Job *job);

/* For a run that gave no output to judge. It stands in for grade_close_test, if the test is open.
 */
void grade_fail_test(Grade *grade, int number, Failure failure, const char *message);

/* The points that the tests from `first` to `last` have earned. */
int grade_score(const Grade *grade, int first, int last);

/* As `check` names them, or the failure, or "missing". */
const char *result_verdict(const TestResult *result);
