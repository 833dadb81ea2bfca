/* Finds the program among a submission's files.
 *
 * A program is an entry point with the files that the entry point needs. If there are several entry
 * points, each is run on the public tests. An entry point that answers no public test rightly is
 * dropped. Exactly one entry point must be left. */
#pragma once

#include "runner/program.h"

/* Compiles the project's program into a Program that has just been opened. Unless `language` is
 * NO_LANGUAGE, only an entry point in that language counts. The paths of the other entry points are
 * added to `passed_over`. Returns false with the fault filled, also if there is no one program. */
MUST_USE bool choose_program(Program *program, Project *project, LanguageId language,
                             StringList *passed_over, Fault *fault);
