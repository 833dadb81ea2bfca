/* The folders that a program may write to. */
#pragma once

#include "api/base/digest.h"
#include "solvers/core/macros.h"

/* Sums up what the program's folders hold, and when each thing in them last changed. In a sandbox
 * the function looks at both writable folders. Otherwise it looks at the working folder, but not
 * into its subfolders. It gives up once the digest's count has passed `most`, since a program can
 * leave any number of files. */
Digest scratch_digest(bool in_sandbox, size_t most);

/* Without a sandbox: makes a scratch folder and a folder for the program inside `top`, and enters
 * the scratch folder. `file_name` is the request's. False, with errno set, if it fails. */
MUST_USE bool scratch_furnish(const char *top, const char *file_name, bool for_nobody);
