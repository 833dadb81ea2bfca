/* solverd grade --outputs. */
#pragma once

#include "api/grading/grade.h"

/* Takes a grade that has been started, and finishes it with the files of the folder. It lists on
 * stderr those that it leaves out. False after one message there. */
MUST_USE bool grade_outputs(Grade *grade, const char *folder);
