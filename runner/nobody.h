/* Root runs other people's programs as the user NOBODY.
 *
 * Root must not stay root in the sandbox: it would own /dev/null, and no limit on processes binds
 * it. But bwrap has to be root to reach a toolchain under /root. So it gets a user namespace that
 * has both users, and the supervisor becomes NOBODY inside the sandbox. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* Whether we are root and can become NOBODY. */
bool can_become_nobody(void);

/* Gives all of our users and groups to a child's new user namespace, which only its parent can do.
 * False, with errno set, if it fails. */
bool share_users_with(pid_t child);
