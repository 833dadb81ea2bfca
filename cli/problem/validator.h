/* A problem's own output validators. Each validator is compiled once. A validator then judges each
 * output in a new sandbox, which holds nothing but the validator and that one test. */
#pragma once

#include "cli/problem/package.h"

/* Compiles the validators, and adds them as a bundle at the position of the suite's shared file.
 * Returns false with the package's fault filled. */
MUST_USE bool compile_validators(ProblemPackage *package);

/* Judges the output in the package's `output_file`. `compiled` is that bundle. If a validator
 * fails, the function returns false with the fault filled. What the validator has printed may give
 * the test away, so it then goes into the judgement's message, and not into the fault. */
MUST_USE bool run_validators(ProblemPackage *package, Bytes compiled, int number,
                             Judgement *judgement, Fault *fault);
