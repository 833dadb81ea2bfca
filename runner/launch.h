/* Starts a supervisor, in its sandbox and with the limits that its programs inherit. */
#pragma once

#include <sys/types.h>

#include "runner/protocol.h"
#include "runner/sandbox.h"

typedef struct {
    const Words *command;     /* its first word is a path */
    const Words *environment; /* NULL for our own */
    Limits limits;
    const Sandbox *sandbox; /* NULL for the caller's folder and rights */
    bool in_new_folder;     /* or else those of a temporary one, where root becomes NOBODY */
    const char *file_name;  /* of a compiled program; NULL if there is none */
    int file;               /* that holds it */
} Setup;

typedef struct {
    pid_t id; /* its own or bwrap's; 0 if there is no supervisor */
    int link;
    int log; /* a file with what it and bwrap have printed */
    /* Names a limit of our own that is below what the program may use, or is NULL. */
    const char *low_limit;
} Supervisor;

/* False, with `why`, if it could not be started. */
MUST_USE bool launch(const Setup *setup, Supervisor *supervisor, Message *why);

/* Closes the link, and waits until the supervisor has cleaned up. Does nothing if there is none. */
void supervisor_stop(Supervisor *supervisor);
