/* Problems of a teacher's own, in which each test is one number and its answer is twice that. */
#pragma once

#include "tests/support/live.h"

/* A command that is right, apart from the inputs for which an awk condition on $1 holds. */
#define WRONG_FOR(condition) " -- awk '{ print (" condition ") ? 1 : 2 * $1 }'"
#define RIGHT_COMMAND WRONG_FOR("0")

/* A source that prints an expression of the input n. */
#define PRINTING(expression)                                                                       \
    "int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", " expression "); }\n"

/* Runs a shell command that must succeed, in the folder p. The command may call `pair PATH NUMBER`,
 * which writes a test, and `put PATH LINE...`. Both make the folders that they need. */
void make_problem(const char *command);

/* The JSON report of `solverd grade ./p` with these further arguments. */
Text grade_problem(const char *arguments);
