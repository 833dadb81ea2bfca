/* What solverd has found at particular lines of a student's source. A finding comes only from the
 * compiler and from runs on public inputs, so it cannot give a scored test away. */
#pragma once

#include "api/base/message.h"
#include "api/reports/hint.h"

typedef struct {
    SourcePlace place; /* its `line` is 0 if nothing was found */
    Message text;      /* whole sentences that name the line and say what happens there */
    int test;          /* the public test that shows it, the scored test like that one, or 0 */
} Finding;

enum { MOST_WARNINGS = 2 };

typedef struct {
    Finding crash;
    Finding undefined_behaviour; /* in a run that gave a wrong output */
    Finding warnings[MOST_WARNINGS];
} Findings;

/* Adds the findings to the hints, in front of what is only guessed. */
void add_findings(const Findings *findings, Hints *hints);
