/* The one table of how each language is compiled and run. */
#pragma once

#include "api/grading/run_result.h"
#include "runner/string_pool.h"
#include "solvers/core/allowance.h"

/* One standard of a language, and how to compile a program under that standard. */
typedef struct {
    /* Shell commands, which run in the read-only folder of the sources and may write to the folder
     * $out. $0 is the tool, $entry is the entry point's file, and the arguments are the program's
     * other sources. $options has one word on each line: Java's main class, or GCC's further flags.
     */
    const char *compile;
    const char *package_json; /* if not NULL, this text replaces the student's package.json */
} Dialect;

typedef struct {
    const char *tools[4]; /* the names that the compiler or interpreter may have on PATH */
    /* If the tool on PATH is a version manager's script, this command prints the real tool. */
    const char *locate;

    /* A program is compiled under the first dialect that accepts it. The list ends with zeros. */
    Dialect dialects[4];
    /* The file that the compiler leaves in $out. This is NULL if the sources themselves are run. */
    const char *product;
    const char *trivial; /* a source that must compile, or else the toolchain is at fault */

    /* For a language whose tool runs the program: adds the options that go before the file. */
    void (*add_options)(StringList *arguments, const Limits *limits);
    const char *file_option;   /* goes after those options; may be NULL */
    const char *out_of_memory; /* what a program prints when its heap is full; may be NULL */
} Language;

extern const Language languages[LANGUAGES];

/* The language whose programs this interpreter runs, or NO_LANGUAGE. */
LanguageId language_run_by(const char *program);
