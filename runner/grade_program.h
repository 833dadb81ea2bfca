/* Grades a program by running it on a suite's tests. A function that returns false has filled the
 * grade's fault, after trouble of solverd's own. */
#pragma once

#include "api/grading/grade.h"
#include "runner/program.h"

/* Is told of each test before the test is run. */
typedef void Progress(const Grade *grade, int number);

/* Fills and finishes a new grade. The grade then points into the program. `may_keep_files` means
 * that the program could keep a scored test in a file, and later print that test where a student
 * sees the output. Every run and compilation for the hints then comes before the scored tests.
 * `progress` may be NULL. */
MUST_USE bool grade_program(Grade *grade, Program *program, bool may_keep_files,
                            Progress *progress);

/* Runs only the public tests, and leaves the grade to be finished. */
MUST_USE bool run_public_tests(Grade *grade, Program *program, Progress *progress);

/* Runs the public tests until the program answers one of them rightly, and sets `passes`. */
MUST_USE bool passes_a_public_test(Program *program, bool *passes, Fault *fault);

/* Whether the runs on the public tests show that the program works with files in place of its
 * standard input and output, as some contests ask. This function is in file_use.c. */
bool seems_to_use_files(const Grade *grade, const Program *program);
