/* solverd grade --class: grades every submission in a folder, several at a time. */
#pragma once

#include "runner/worker.h"

/* `seed` is the text for seed.txt. Returns the exit code. */
int grade_class(const GradingTerms *terms, const char *seed, const char *folder, const char *output,
                size_t jobs, Fault *fault);
