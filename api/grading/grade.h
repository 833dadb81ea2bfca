/* A grade collects one submission's results on a suite. The outputs come one at a time and in any
 * order, from the runner, from files or over HTTP. A test is held only while its output is judged.
 *
 * Each function that returns false has filled the grade's fault, because memory ran out or the work
 * was cancelled. */
#pragma once

#include "api/grading/suite.h"
#include "api/read/decoder.h"
#include "api/reports/student_report.h"

typedef struct {
    const TestSuite *suite;
    Audience audience;
    Memory *memory;
    Fault *fault;
    StudentReport report;  /* the verdicts, the hints and all else that every report has */
    TestDetails **details; /* by number; NULL for a test with no output */
    OutputDigest *digests; /* by number */
    const char *trouble;   /* for the teacher alone: more on why a test could not be judged */
    ExactCauses causes;    /* found only for the full report */
    Findings findings;
    double time_factor;     /* 0 unless solverd ran the program */
    int64_t slowest_time;   /* of a run, as CPU time in microseconds */
    bool uses_files;        /* the program uses files in place of standard input and output */
    bool outputs_are_right; /* every output is right, even in the runs that failed */
} Grade;

/* The grade lives in `memory`. Returns NULL with the fault filled. */
Grade *grade_create(const TestSuite *suite, Audience audience, Memory *memory, Fault *fault);

/* A test whose output is being judged. Do not copy this struct. */
typedef struct {
    TestCase *test;
    TestDetails *details;
    Sink sink; /* takes the program's output */
    Decoder decoder;
} OpenTest;

/* These two functions judge an output for a test that belongs to no grade, and fill `details`. */
void open_test_start(OpenTest *open, TestCase *test, TestDetails *details);
MUST_USE bool open_test_finish(OpenTest *open, Fault *fault);

/* The test lives in `test_memory`, which the caller frees after grade_close_test. */
MUST_USE bool grade_open_test(Grade *grade, int number, Memory *test_memory, OpenTest *open);

/* Gives the test its output's verdict, unless the test has the verdict of a failed run. */
MUST_USE bool grade_close_test(Grade *grade, int number, OpenTest *open);

/* A caller whose `test_memory` is the grade's own memory calls this function first. The function
 * sets aside the room for the test's details, which must outlast the test. The function also tells
 * the memory budget the most that the rest of the grade can take, with `more_bytes` for the caller
 * while a test is open. */
MUST_USE bool grade_reserve(Grade *grade, int number, size_t more_bytes);

/* Gives a test the results of its twin. */
void grade_copy_test(Grade *grade, int number, int twin);

/* Brings the report's scores up to date with its verdicts. */
void grade_score(Grade *grade);

/* Finds the scores, the causes, the hints and the example. Call this after the last output. A grade
 * for the teacher can then be finished a second time, for a student. */
MUST_USE bool grade_finish(Grade *grade);

/* Says in words why a test has its verdict. The text is for the full report only. */
Message grade_message(const Grade *grade, int number);
