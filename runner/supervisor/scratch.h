/* The folders that a program may write to. */
#pragma once

#include "api/base/digest.h"
#include "solvers/core/macros.h"

/* Sums up what a sandbox's two folders hold, and when each thing in them last changed. It gives up
 * once the digest's count has passed `most`, since a program can leave any number of files. */
Digest scratch_digest(size_t most);

/* Without a sandbox: makes the scratch folder and the program's folder in an empty one, and enters
 * the first. `file_name` is the Order's. False, with errno set, if it fails. */
MUST_USE bool scratch_furnish(const char *top, const char *file_name, bool for_nobody);
