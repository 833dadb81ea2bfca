/* The hints that need no simulation. Each function returns a hint whose `evidence` is empty if the
 * program does not have that habit. */
#pragma once

#include "api/grading/evidence.h"
#include "api/reports/hint.h"

/* These hide all else. */
Hint habit_wrong_seed(const Evidence *evidence);
Hint habit_uses_files(const Evidence *evidence);
Hint habit_no_output(const Evidence *evidence);

Hint habit_no_spaces(NumberSet outputs);
Hint habit_extra_text(NumberSet outputs);

/* For the runs that ended with this failure. */
Hint habit_of_failure(const Evidence *evidence, Failure failure);
