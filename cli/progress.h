/* One line of progress on stderr, if that is a terminal. */
#pragma once

#include "solvers/core/macros.h"

/* Replaces the line. */
void progress_show(const char *format, ...) PRINTF_LIKE(1);
void progress_clear(void);
