/* Starts a run's first process, with its limits, its descriptors and its user. Only the supervisor
 * calls this, so it allocates nothing. */
#pragma once

#include "runner/run.h"

typedef struct {
    pid_t id;
    int errors; /* reads its standard error */
    int status; /* reads what bwrap reports */
    /* Names a limit of our own that is below what the program may use, or is NULL. */
    const char *low_limit;
} Child;

/* Whether we are root and can become NOBODY. */
bool can_become_nobody(void);

/* `folder` is where it starts, or NULL. False, with `why`, if it could not be started. There may
 * then still be a child to wait for. */
MUST_USE bool launch(const Run *run, const char *folder, Child *child, Message *why);
