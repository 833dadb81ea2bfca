/* The one table of how each language is compiled and run. */
#pragma once

#include "runner/protocol.h"
#include "runner/words.h"
#include "solvers/core/test_set.h"

typedef struct {
    LanguageId id;
    const char *extensions; /* in lower case, each with a space after it */
    const char *tools[4];   /* the names that its compiler or interpreter may have on PATH */
    /* If the tool on PATH is a version manager's script, this command prints the real one. */
    const char *locate;

    /* A shell command that finds the source in the file $1, and prints the file to run. $0 is the
     * tool, and $2 is Java's main class. */
    const char *compile;
    const char *source_name, *program_name;
    bool needs_utf8;     /* its compiler refuses other encodings, even in a comment */
    const char *trivial; /* a source that must compile, or else the toolchain is at fault */

    /* For a language whose tool runs the program: adds the options that go before the file. */
    void (*add_options)(Words *command, const Limits *limits);
    const char *file_option;   /* which also goes there; may be NULL */
    const char *out_of_memory; /* what it prints when its heap is full; may be NULL */
} Language;

/* Each is NULL if there is none. */
const Language *language_named(const char *name);
const Language *language_of_file(const char *path);
const Language *language_run_by(const char *program);

/* Every name and every extension, for messages. */
Message language_list(void);
Message language_extensions(void);
