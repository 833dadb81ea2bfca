/* What is known about a program's outputs, and the known causes that reproduce them. */
#pragma once

#include "api/base/digest.h"
#include "api/grading/findings.h"
#include "api/grading/run_result.h"
#include "api/reports/test_plan.h"

/* A summary of an output from its first wrong value on. The values before that are the answer's. */
typedef struct {
    Digest digest; /* its `count` includes the right values */
    int64_t first_value;
    unsigned extras; /* what the text holds besides plain integers */
    char start[72];  /* the start of the text, with single spaces, to show to a person */
    size_t start_size;
} Remainder;

/* Why an output is wrong. */
typedef enum {
    REASON_NONE,
    REASON_WRONG_VALUE,
    REASON_TOO_FEW,
    REASON_TOO_MANY,
    REASON_NOT_AN_INTEGER,
} Reason;

/* Stands for an output's tokens, so that two outputs can be compared without being held. */
typedef struct {
    uint64_t hash;
    size_t length; /* without the white space */
} OutputDigest;

/* The result of comparing one output with its answer. */
typedef struct {
    Verdict verdict;
    Reason reason;
    char message[240];   /* in ASCII */
    size_t right_values; /* how many values come before the first difference */
    /* For REASON_WRONG_VALUE: */
    int64_t expected, found;
    char subject[48]; /* what the value belongs to, such as "person 4" */
    /* For the search for mistakes: */
    Remainder remainder;
    bool input_is_small;
    OutputDigest digest;
    /* From a problem's own validator: */
    bool has_score;
    double score;
    char message_for_student[240]; /* in ASCII; only that of a public test is ever shown */
} Judgement;

/* All that is kept about one test besides its verdict. The details of a scored test are secret. */
typedef struct {
    Judgement judgement; /* does not count if the run failed */
    Excerpt output;
    const RunResult *run; /* NULL unless solverd ran the program */
} TestDetails;

/* What hints are drawn from. */
typedef struct {
    const TestPlan *plan;
    const TestVerdict *tests; /* by number */
    /* By number. An entry is NULL if the test has no output, or if the hints are for a student and
     * the test is a scored one. */
    TestDetails *const *details;
    const OutputDigest *digests; /* by number, even for a student's scored tests */
    const Findings *findings;
    bool was_run;    /* solverd ran the program, so the outputs are for the right inputs */
    bool uses_files; /* the program uses files in place of standard input and output */
} Evidence;

/* A known cause that reproduces every output that it was tried on. */
typedef struct {
    const char *id, *kind;
    const char *summary; /* continues SUMMARY_START */
    int test;            /* the lowest failed test that the cause explains, or 0 */
    int64_t minute;      /* when the game of that test first goes wrong, or -1 */
    bool tried_on_all;   /* no input was too large to try the cause on */
} ExactCause;

enum { MOST_EXACT_CAUSES = 144 };

typedef struct {
    ExactCause list[MOST_EXACT_CAUSES];
    size_t count;
    bool too_large; /* some input was too large to rule every other cause in or out */
} ExactCauses;
