/* The replies of check and diagnose, and the full report, as text for a person. */
#pragma once

#include "api/grading/grade.h"

#define FULL_REPORT_NOTICE                                                                         \
    "This is the full report, for the teacher. It gives the tests away, so do not show it to a "   \
    "student."

/* `causes` is NULL for a check. */
void write_judgement(Buffer *text, const Judgement *judgement, const ExactCauses *causes);

/* `hints` are the hints that stand above in the same report, or NULL. The function writes nothing
 * if there is nothing to say. */
void write_causes(Buffer *text, const ExactCauses *causes, const Hints *hints);

void write_full_report(Buffer *text, const Grade *grade);
