/* Each test_*.c is a program that defines add_tests. */
#pragma once

#include <check.h>

#include "tests/support/ask.h"
#include "tests/support/problems.h"

void add_tests(TCase *tests);

#define ADD_TABLE(tests, test, table) tcase_add_loop_test(tests, test, 0, COUNT_OF(table))

/* Runs the test once for each registered problem, whose index is _i. */
#define ADD_FOR_EACH_PROBLEM(tests, test) tcase_add_loop_test(tests, test, 0, (int)problem_count)

/* Unlike check's own assertions, these take strings of any length and show where they differ. */
#define assert_same(found, wanted) assert_same_at(found, wanted, __FILE__, __LINE__)
#define assert_has(text, part) assert_has_at(text, part, __FILE__, __LINE__)
void assert_same_at(const char *found, const char *wanted, const char *file, int line);
void assert_has_at(const char *text, const char *part, const char *file, int line);

/* Compares with a file under tests/cases. If there is none, the failure says what to put in it. */
void assert_pinned(const char *name, const char *found);
