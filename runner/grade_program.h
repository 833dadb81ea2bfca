/* Grades a program by running it on every test. */
#pragma once

#include "api/grading/grade.h"
#include "runner/trial.h"

/* What the grade points into, so it must last as long. */
typedef struct {
    RunReport tests[LAST_NUMBER + 1];
} Runs;

/* Told of each test before it is run. */
typedef void Progress(const Grade *grade, int number);

/* Takes a grade that has been started, and finishes it. False, with `why`, after trouble of our
 * own. */
MUST_USE bool grade_program(Grade *grade, Program *program, Runs *runs, Progress *progress,
                            Message *why);

/* Runs only the practice set, and leaves the grade to be finished. */
MUST_USE bool grade_practice(Grade *grade, Program *program, Runs *runs, Progress *progress,
                             Message *why);
