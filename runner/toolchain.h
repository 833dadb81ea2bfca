/* Finds a language's compiler or interpreter as the caller's shell would, and then finds the real
 * program behind a link or a version manager's script. */
#pragma once

#include "runner/languages.h"
#include "solvers/core/fault.h"

/* Returns the tool's path, or NULL with the fault filled. With `for_nobody`, the search passes over
 * the tools that only their owner can run. */
const char *toolchain_find(LanguageId language, bool for_nobody, Fault *fault);

/* The real program behind a tool of this language, or "" if the tool is a script that names none.
 */
const char *toolchain_resolve(LanguageId language, const char *tool);

/* The first line of a script without its #!, or "" for any other file. */
const char *script_interpreter(const char *path);
