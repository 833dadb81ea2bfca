/* The one table of how each language is compiled and run. */
#pragma once

#include "api/grading/run_result.h"
#include "runner/string_pool.h"
#include "solvers/core/allowance.h"

/* One standard of a language, and how to compile a source under that standard. */
typedef struct {
    /* A shell command that compiles the file $1 into the file `program_name`. $0 is the tool, and
     * $2 is the entry point that source_entry has found. */
    const char *compile;
    const char *source_name, *program_name;
} Dialect;

typedef struct {
    LanguageId id;
    const char *extensions; /* in lower case, each with a space after it */
    const char *tools[4];   /* the names that the compiler or interpreter may have on PATH */
    /* If the tool on PATH is a version manager's script, this command prints the real tool. */
    const char *locate;

    /* A source is compiled under the first dialect that accepts it. The list ends with zeros. */
    Dialect dialects[4];
    bool needs_utf8;     /* the compiler refuses other encodings, even in a comment */
    const char *trivial; /* a source that must compile, or else the toolchain is at fault */

    /* For a language whose tool runs the program: adds the options that go before the file. */
    void (*add_options)(StringList *arguments, const Limits *limits);
    const char *file_option;   /* goes after those options; may be NULL */
    const char *out_of_memory; /* what a program prints when its heap is full; may be NULL */
} Language;

/* Each function returns NULL if there is no such language. */
const Language *language_named(const char *name);
const Language *language_of_file(const char *path);
const Language *language_run_by(const char *program);

/* Every name and every extension, for messages. */
Message language_list(void);
Message language_extensions(void);
