/* Turns a grade's outputs into hints and an example. */
#pragma once

#include "api/grading/grade.h"

/* Fills the grade's `hints`. Unless its report is the full one, they rest only on the practice set
 * and the verdicts. False, with the fault filled, if memory runs out or the work is cancelled. */
MUST_USE bool grade_find_hints(Grade *grade);
