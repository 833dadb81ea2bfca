/* Has submissions graded by workers, a few at a time and the rest in order. */
#pragma once

#include "api/http/call.h"

/* A bit for each language in which a trivial program compiles in the sandbox. If there is none, it
 * says why on stderr. */
unsigned find_languages(void);

/* ServerHooks.submit. */
bool submit_source(Call *call, const SentSource *sent, Format format, Bytes *report);
