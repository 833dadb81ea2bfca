/* The records of a folder's state (folder.h), and the names of its reports. Each function that
 * returns false fills the fault. */
#pragma once

#include "cli/class/roster.h"
#include "runner/submission.h"

json_t *describe_settings(int version, const GradingTerms *terms);
MUST_USE bool restore_settings(json_t *record, bool report_is_chosen, GradingTerms *terms,
                               Fault *fault);

json_t *describe_result(const Student *student, const TestPlan *plan, const char *feedback);

/* Gives the result to its student, who is added to the roster if they are not in this download. */
MUST_USE bool restore_result(json_t *record, off_t place, const TestPlan *plan, Roster *roster,
                             Fault *fault);

/* A name such as reports/Ann Lee_101.txt, which no other student's report has. */
const char *choose_report_name(const Roster *roster, const Student *student, Format format);
