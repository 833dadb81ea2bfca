/* What anyone may know about a suite, as JSON or as text. Each function that fails fills the fault,
 * and returns NULL or false. */
#pragma once

#include "api/grading/suite.h"

/* The limits, the groups and the points. */
Stream *scoring_stream(const TestSuite *suite, Format format, Memory *memory, Fault *fault);

/* The public tests with their answers. */
Stream *practice_stream(const TestSuite *suite, Format format, Memory *memory, Fault *fault);

/* Sets the input and the answer of a public test, as UTF-8 that lives in `memory`. Of a long test,
 * or one that is not text, only the start is shown. */
MUST_USE bool show_public_test(const TestSuite *suite, int number, Memory *memory, Bytes *input,
                               Bytes *answer, Fault *fault);
