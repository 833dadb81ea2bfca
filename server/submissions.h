/* Has submissions graded by workers. A few run at a time, and the rest wait in order. */
#pragma once

#include "api/http/call.h"
#include "runner/program.h"

/* A bit for each language in which a trivial program compiles in the sandbox. If there is no such
 * language, the result is 0 and the fault says why. */
unsigned find_languages(const RunOptions *options, Fault *fault);

/* This is ServerHooks.submit. */
bool submit_source(Call *call, const FileSet *files, LanguageId language, Format format,
                   Bytes *report);
