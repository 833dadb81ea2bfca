/* What a command tells its user on standard error while it works. */
#pragma once

#include "solvers/core/macros.h"

/* Shows one line that the next one replaces. Does nothing unless standard error is a terminal. */
void progress_show(const char *format, ...) PRINTF_LIKE(1);
void progress_clear(void);

/* Prints a line that stays, after "solverd: ". An error is not printed this way by the code that
 * meets it. That code fills a Fault, and main prints the fault. */
void notify(const char *format, ...) PRINTF_LIKE(1);
