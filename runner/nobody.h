/* Root runs other people's programs as the user NOBODY.
 *
 * A program must not stay root in the sandbox: it would own /dev/null, and no limit on processes
 * would bind it. But bwrap has to be root to reach a toolchain under /root. So bwrap gets a user
 * namespace that has both users, and the supervisor becomes NOBODY inside the sandbox. */
#pragma once

#include <sys/types.h>

#include "api/base/bytes.h"
#include "solvers/core/fault.h"

/* Whether we are root and can become NOBODY. */
bool can_become_nobody(void);

/* Gives all of our users and groups to a child's new user namespace, which only its parent can do.
 * False, with errno set, if it fails. */
bool share_users_with(pid_t child);

/* Without a sandbox, root's only protection is that a source runs as NOBODY. So for root, this
 * function fails if NOBODY can read or run solverd, which knows every answer, or read the kept
 * seed or one of the `secret_paths`, each of which has a NUL after it. */
MUST_USE bool check_nobody_sees_no_secret(Bytes secret_paths, Fault *fault);
