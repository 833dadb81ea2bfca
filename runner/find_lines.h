/* Looks for the lines at which a program goes wrong, with no knowledge of the problem's mistakes.
 * That costs at most one more compilation and two seconds of runs. The mark never depends on it: if
 * anything fails here, there is merely no finding. */
#pragma once

#include "api/grading/grade.h"
#include "runner/program.h"

/* Fills the grade's findings from the verdicts that the grade has so far. If only scored tests have
 * failed, the function also looks for a similar public test that fails too. */
void find_lines(Grade *grade, Program *program);
