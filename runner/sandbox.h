/* What a program can see, as arguments for bubblewrap. It starts with the system's programs and
 * libraries, all read-only, and two empty folders to write in. It has no network and sees no other
 * process. */
#pragma once

#include "api/base/message.h"
#include "runner/paths.h"
#include "runner/words.h"

/* Start it zeroed. */
typedef struct {
    bool for_root; /* as nobody.h describes */
    Path bwrap;
    Path working_folder; /* inside */
    Words shown;         /* in pairs: a real path, or "" to cover something, and the path inside */
    bool shows_callers_files;
    bool shows_solverd; /* set it if a command names solverd */
    int filter;
} Sandbox;

/* False, with `why`, if bubblewrap is missing. Close it in either case. */
MUST_USE bool sandbox_open(Sandbox *sandbox, Message *why);
void sandbox_close(Sandbox *sandbox);

/* Shows the file or folder that a word of a command names, if any, so that the word works inside.
 */
void sandbox_show_named(Sandbox *sandbox, const char *word);

/* Shows an installed program with its libraries, but nothing else of a home folder that it may be
 * in. */
void sandbox_show_installed(Sandbox *sandbox, const char *program);

/* Adds the words that start a supervisor in it. `file_name` is a Setup's. */
void sandbox_add_words(const Sandbox *sandbox, const char *file_name, Words *words);

#define NO_SANDBOX "cannot make a sandbox"

/* Adds to the reason why a sandbox did not start what to do about it. It then starts with
 * NO_SANDBOX. Returns false. */
bool sandbox_refuse(Message *why);
