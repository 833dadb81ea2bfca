/* solverd grade --class: grades every submission in a folder, several at a time. */
#pragma once

#include "runner/worker.h"

/* `terms` is what all the submissions share. Returns the exit code. */
int grade_class(const Submission *terms, const char *folder, const char *output, size_t jobs);
