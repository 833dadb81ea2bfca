/* A suite that is no built-in problem. Each test's input is its number, followed by padding, and
 * the answer is that number. */
#pragma once

#include "runner/submission.h"
#include "tests/support/text.h"

/* How many spaces follow the number in each test's input. */
extern size_t echo_padding[200];

TestSuite echo_suite(TestPlan plan);

/* The report as JSON. If the submission holds no one program, the result says why. */
Text report_of(const Submission *submission, const TestSuite *suite, Audience audience);
