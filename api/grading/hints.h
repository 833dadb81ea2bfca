/* Turns the evidence about a program into hints and an example. */
#pragma once

#include "api/grading/suite.h"
#include "api/reports/student_report.h"

/* Fills the report's `hints` and `example`. The example's text lives in `memory`. Returns false,
 * with the fault filled, if memory runs out or the work is cancelled. */
MUST_USE bool find_hints(const TestSuite *suite, const Evidence *evidence,
                         const ExactCauses *causes, Memory *memory, StudentReport *report,
                         Fault *fault);

/* Marks as the draft's evidence each public test whose wrong output `matches` its answer. */
MUST_USE bool mark_public_outputs(const TestSuite *suite, const Evidence *evidence,
                                  bool (*matches)(Bytes output, Bytes answer), Hint *draft,
                                  Fault *fault);
