/* The replies of check and diagnose, and a grade's report. The full report has the details of the
 * scored tests, so it is for the teacher alone. Each function returns NULL if memory runs out. */
#pragma once

#include "api/grading/grade.h"

/* The members of a check: `verdict`, `message`, and the members that describe a wrong value. */
json_t *describe_judgement(const Judgement *judgement);

/* The members `causes` and `too_large_for_some_causes`. */
json_t *describe_causes(const ExactCauses *causes);

/* The reply of `diagnose`, or of `check` if `causes` is NULL. */
Stream *judgement_stream(const Judgement *judgement, const ExactCauses *causes, Format format,
                         Memory *memory, Fault *fault);

/* The report of a finished grade, for the grade's audience. The text lives in the grade's memory.
 */
Stream *report_stream(const Grade *grade, Format format);
