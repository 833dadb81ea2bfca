/* A suite supplies the tests that a program is graded on. The runner, the reports, a class and
 * `submit` know a problem only through this interface. api/builtin/suite.h makes the suite of a
 * built-in problem, and cli/problem/package.h makes that of a teacher's own problem.
 *
 * A suite never changes, so any number of grades can share one. Each function that fails fills the
 * fault. Such a failure is solverd's own trouble, and never a verdict. */
#pragma once

#include "api/grading/evidence.h"
#include "api/reports/student_report.h"
#include "solvers/core/allowance.h"

/* One test, ready to be used once: either to judge an output, or to give the answer. Read only one
 * stream at a time. A stream that fails ends early and fills the fault. */
typedef struct TestCase {
    Stream *(*input)(struct TestCase *test, Fault *fault);
    Stream *(*answer)(struct TestCase *test, Fault *fault);

    /* Write the program's output to this sink, and then call `judge`. */
    Sink *output;
    bool (*judge)(struct TestCase *test, Judgement *judgement, Fault *fault);
    bool run_failed; /* set before `judge` if the output cannot earn any points */
} TestCase;

typedef struct TestSuite {
    TestPlan plan;
    Allowance allowances[LANGUAGES]; /* zeroed for a language that the problem does not take */
    Allowance other_allowance;       /* for a command in any other language */
    size_t output_limit;             /* in bytes */
    size_t code_limit;               /* on a program's files together, in bytes; 0 for none */
    const char *seed_label;          /* how the full report names this set of tests; may be NULL */

    /* These two arrays are by number, and may be NULL. The names are for the teacher alone. A twin
     * is a test that is the same in every way, so that a program need not be run again; or 0. */
    const char *const *test_files;
    const int *twins;

    const char *version; /* a secret text that changes whenever the tests do */

    /* The most memory that open_test and find_causes take, for the server's budget. */
    size_t bytes_to_open, bytes_to_find_causes;

    /* A worker process opens the same suite from this text and this descriptor, which may be -1. */
    const char *recipe;
    int shared_file;

    /* The test lives in `memory`. */
    TestCase *(*open_test)(const struct TestSuite *suite, int number, Memory *memory, Fault *fault);

    /* A suite may have a public test like each scored one. The first function opens the one like
     * this number's, and the second fills in how a student gets it. Both may be NULL. */
    TestCase *(*open_similar_test)(const struct TestSuite *suite, int number, Memory *memory,
                                   Fault *fault);
    void (*describe_similar_test)(const struct TestSuite *suite, SimilarTest *similar);

    /* Sets the report's scores from its verdicts. If this is NULL, the tests of a group share the
     * group's points equally. */
    void (*score)(const struct TestSuite *suite, StudentReport *report);

    /* Whether the verdicts so far rule this test out. May be NULL. */
    bool (*stops_before)(const struct TestSuite *suite, const TestVerdict *tests, int number);

    /* Lists the known causes that reproduce the outputs exactly, for the full report. May be NULL.
     */
    bool (*find_causes)(const struct TestSuite *suite, const Evidence *evidence, Memory *memory,
                        ExactCauses *causes, Fault *fault);

    /* Adds hints for the known mistakes that best explain the wrong outputs. */
    bool (*find_mistakes)(const struct TestSuite *suite, const Evidence *evidence,
                          const ExactCauses *causes, Memory *memory, Hints *hints, Fault *fault);
} TestSuite;

static inline bool takes_language(const TestSuite *suite, LanguageId language) {
    return suite->allowances[language].time_ms > 0;
}
