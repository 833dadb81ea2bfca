/* The folders that a program may write to. */
#pragma once

#include "api/base/digest.h"
#include "solvers/core/macros.h"

/* Sums up what the program's folders hold, and when each file or folder last changed. In a sandbox,
 * the digest covers all the writable folders. Otherwise the digest covers the working folder, but
 * not the content of its subfolders. The function gives up once the digest's count has passed
 * `most`, since a program can leave any number of files. */
Digest scratch_digest(bool in_sandbox, size_t most);

/* Each of these two functions returns false, with errno set, if it fails. */

/* Without a sandbox: makes a scratch folder and a folder for the program inside `top`, and enters
 * the scratch folder. */
MUST_USE bool scratch_furnish(const char *top, bool for_nobody);

/* Unpacks BUNDLE_DESCRIPTOR into PROGRAM_FOLDER. */
MUST_USE bool unpack_program(void);
