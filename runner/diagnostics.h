/* Reads what compilers, interpreters and sanitizers print, for the student's own line in it. */
#pragma once

#include "api/grading/findings.h"
#include "api/grading/run_result.h"
#include "runner/project.h"

/* Returns the place of a compiler's first error. If the error lies in a library's header, the
 * result is the student's line that has led there. The result's `line` is 0 if the text names no
 * line. */
SourcePlace place_of_error(const Project *project, const Excerpt *compiler_output);

/* Fills up to MOST_WARNINGS findings from the warnings that can change a program's results. */
void read_warnings(const Project *project, const Excerpt *compiler_output, Finding *warnings);

/* The finding in the traceback of a run of Java, Python or JavaScript. `has_answered` means that
 * the program had printed the right answer by then. */
Finding read_traceback(const Project *project, LanguageId language, const RunResult *run,
                       bool has_answered);

/* The finding in a sanitizer's report. A sanitizer makes a program need more stack and more memory,
 * so a lack of those counts only if the program `crashes_by_itself`. */
Finding read_sanitizer_report(const Project *project, const RunResult *run, bool crashes_by_itself);
