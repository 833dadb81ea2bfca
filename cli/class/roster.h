/* Finds the students in a folder of submissions: a Moodle or Canvas download, or a file or a folder
 * for each student. */
#pragma once

#include "api/base/message.h"
#include "runner/languages.h"
#include "solvers/core/memory.h"

typedef struct {
    char *name, *id; /* the id may be empty */
    char *sources;   /* their paths in the folder, with "; " between them; may be empty */
    size_t source_count;
    char *other_file; /* one that is no source, an archive if there is any; may be NULL */
    bool unreadable;  /* a folder of theirs could not be read */
} Student;

typedef struct {
    Student *students; /* sorted by name */
    size_t count;
    Memory memory;
} Roster;

/* False, after one line on stderr, if there is no student to be found. Release the memory in either
 * case. */
MUST_USE bool roster_read(Roster *roster, const char *folder, Fault *fault);

bool is_archive(const char *name);
