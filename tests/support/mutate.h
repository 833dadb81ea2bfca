/* Small random damage to a document. */
#pragma once

#include "solvers/core/random.h"
#include "tests/support/text.h"

/* The document with up to two edits, each of which drops a few bytes, inserts a token or does both.
 */
Bytes mutated(const char *document, Random *random);
