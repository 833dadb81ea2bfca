#pragma once

#include "runner/program.h"

/* Makes a new program the one that this source compiles to, or sets its `compile_error`. The source
 * has at most LONGEST_SOURCE bytes. */
MUST_USE bool program_compile(Program *program, const Language *language, Bytes source,
                              Message *why);
