/* Which of a problem's rulings an input's answer rests on. */
#pragma once

#include "solvers/core/job.h"

/* Reports `rulings`, the ids of the readings that would change the answer. It reports nothing for a
 * problem that has no such readings. */
MUST_USE bool report_rulings(const Job *job, Report *report, Fault *fault);
