/* A suite supplies the tests that a program is graded on. The runner, the reports, a class and
 * `submit` know a problem only through this interface. api/builtin/suite.h makes the suite of a
 * built-in problem.
 *
 * A suite never changes, so any number of grades can share one. Each function that fails fills the
 * fault. Such a failure is solverd's own trouble, and never a verdict. */
#pragma once

#include "api/grading/evidence.h"
#include "api/reports/hint.h"
#include "solvers/core/allowance.h"

/* One test, ready to be used once: either to judge an output, or to give the answer. */
typedef struct TestCase {
    Stream *(*input)(struct TestCase *test, Fault *fault);
    Stream *(*answer)(struct TestCase *test, Fault *fault);

    /* Write the program's output to this sink, and then call `judge`. */
    Sink *output;
    bool (*judge)(struct TestCase *test, Judgement *judgement, Fault *fault);
} TestCase;

typedef struct TestSuite {
    TestPlan plan;
    Allowance allowances[LANGUAGES];
    Allowance other_allowance; /* for a command in any other language */
    size_t output_limit;       /* in bytes */
    const char *seed_label;    /* how the full report names this set of tests */

    const char *version; /* a secret text that changes whenever the tests do */

    /* The most memory that open_test and find_causes take, for the server's budget. */
    size_t bytes_to_open, bytes_to_find_causes;

    /* A worker process opens the same suite from this text and this descriptor, which may be -1. */
    const char *recipe;
    int shared_file;

    /* The test lives in `memory`. */
    TestCase *(*open_test)(const struct TestSuite *suite, int number, Memory *memory, Fault *fault);

    /* Lists the known causes that reproduce the outputs exactly, for the full report. */
    bool (*find_causes)(const struct TestSuite *suite, const Evidence *evidence, Memory *memory,
                        ExactCauses *causes, Fault *fault);

    /* Adds hints for the known mistakes that best explain the wrong outputs. */
    bool (*find_mistakes)(const struct TestSuite *suite, const Evidence *evidence,
                          const ExactCauses *causes, Memory *memory, Hints *hints, Fault *fault);
} TestSuite;

/* Opens a suite again from its `recipe` and its `shared_file`. The suite lives in `memory`. */
typedef const TestSuite *SuiteOpener(const char *recipe, int shared_file, Memory *memory,
                                     Fault *fault);
