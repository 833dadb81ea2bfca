/* Finds out whether a program works with files in place of its standard input and output, as some
 * contests ask and ours do not. */
#pragma once

#include "api/grading/grade.h"
#include "runner/program.h"

/* Sets the grade's `uses_files`, once the practice set has been run. It may run the program once
 * more. False, with `why`, after trouble of our own. */
MUST_USE bool find_file_use(Grade *grade, const Program *program, Message *why);
