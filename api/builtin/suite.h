/* The suite of a built-in problem. A seed generates its scored tests, its public tests are the
 * problem's practice set, and the problem's solver gives the answers. */
#pragma once

#include "api/builtin/diagnosis.h"
#include "api/builtin/seed.h"
#include "api/grading/suite.h"

/* Do not copy this struct. */
typedef struct {
    TestSuite suite;
    const Problem *problem;
    Seed seed;
    Group groups[TEST_COUNT];
    char seed_label[40], version[64], recipe[104];
} BuiltinSuite;

/* The full report shows `seed_label` in place of the seed, unless the label is NULL. The label must
 * be one word. Returns the suite's interface. */
const TestSuite *builtin_suite_start(BuiltinSuite *builtin, const Problem *problem, Seed seed,
                                     const char *seed_label);

/* Opens a suite again from its `recipe` and its `shared_file`. The suite lives in `memory`. */
const TestSuite *builtin_suite_reopen(const char *recipe, int shared_file, Memory *memory,
                                      Fault *fault);

/* A test of any valid input. The test uses up the solver, and lives in the solver's memory. Returns
 * NULL with the fault filled. */
TestCase *builtin_test(const Solver *solver, Fault *fault);

/* Adds each output of the evidence to a diagnosis. */
MUST_USE bool builtin_diagnose(const BuiltinSuite *builtin, const Evidence *evidence,
                               Memory *memory, Diagnosis *diagnosis, Fault *fault);
