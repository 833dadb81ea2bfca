#pragma once

#include "runner/program.h"

/* Makes a new program run these words, which end with NULL, with no shell. */
MUST_USE bool program_use_command(Program *program, char *const *words, Message *why);
