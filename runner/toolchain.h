/* Finds a language's compiler or interpreter as the caller's shell would, and then the real program
 * behind a link or a version manager's script. */
#pragma once

#include "runner/languages.h"
#include "runner/paths.h"

/* With `for_nobody`, it passes over those that only their owner can run. */
MUST_USE bool toolchain_find(const Language *language, bool for_nobody, Path *tool, Message *why);

/* For a tool of this language that has been found. Empty if it is a script that names no program.
 */
Path toolchain_resolve(const Language *language, const char *found);

/* The first line of a script, without its #!. Empty for any other file. */
Path script_interpreter(const char *path);
