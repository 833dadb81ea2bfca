/* Compares the default output validator with a plain one, which holds both texts whole. */
#pragma once

#include "tests/support/text.h"

/* Whether solverd's validator accepts an output that arrives in pieces of this size. `arguments`
 * has spaces between its words. */
bool tokens_match(const char *arguments, Bytes answer, Bytes output, size_t piece);

/* The same for texts with no NUL, written straight from the format's specification. */
bool tokens_match_plainly(const char *arguments, const char *answer, const char *output);
