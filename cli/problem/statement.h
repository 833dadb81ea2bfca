/* The statement of a teacher's problem. */
#pragma once

#include "cli/problem/package.h"

/* Sets the statement as Markdown and as HTML, both in the string pool. Their `data` is NULL if the
 * problem has no statement in Markdown. Returns false with the package's fault filled. */
MUST_USE bool read_statement(ProblemPackage *package, Bytes *markdown, Bytes *html);
