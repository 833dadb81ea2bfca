/* Turns a statement into the LaTeX that problemtools wants. It knows the Markdown that statements
 * use: headings, paragraphs, lists, tables, fenced code, `code` and *emphasis*. */
#pragma once

#include "cli/export/package.h"

/* Writes to the package's current file. */
void write_latex(Package *package, Bytes markdown);
