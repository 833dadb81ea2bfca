/* Turns the evidence about a program into hints and an example. */
#pragma once

#include "api/grading/suite.h"
#include "api/reports/student_report.h"

/* Fills the report's `hints` and `example`. The example's text lives in `memory`. Returns false,
 * with the fault filled, if memory runs out or the work is cancelled. */
MUST_USE bool find_hints(const TestSuite *suite, const Evidence *evidence,
                         const ExactCauses *causes, Memory *memory, StudentReport *report,
                         Fault *fault);
