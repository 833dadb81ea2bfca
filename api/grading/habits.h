/* Habits are the hints that need no knowledge of the problem. Each function that returns a bool
 * returns whether it has added its hint. */
#pragma once

#include "api/grading/evidence.h"
#include "api/reports/hint.h"

bool add_wrong_seed(const Evidence *evidence, Hints *hints);
bool add_uses_files(const Evidence *evidence, Hints *hints);
bool add_no_output(const Evidence *evidence, Hints *hints);

/* These two functions keep the current draft, whose evidence the caller has filled. */
bool keep_no_spaces(Hints *hints);
bool keep_extra_text(Hints *hints);

typedef enum { FAILURES_OF_MOST_RUNS, FAILURES_OF_SOME_RUNS } Prevalence;

/* Adds a hint for each way in which runs failed: a crash, or one of the limits. */
void add_failures(const Evidence *evidence, Prevalence prevalence, Hints *hints);

/* What a crash's exception or signal usually means. None of the program's own text is repeated. */
const char *explain_crash(const RunResult *run);
