/* The one table of how each language is compiled and run. */
#pragma once

#include "api/grading/run_result.h"
#include "runner/compiler_cache.h"
#include "runner/string_pool.h"
#include "solvers/core/allowance.h"

/* In the product of C or C++, this file names what the linker has taken. */
#define LINKED_LIST ".linked"

/* One standard of a language, and how to compile a program under that standard. */
typedef struct {
    /* Shell commands, which run in the read-only folder of the sources and may write to the folder
     * $out. The files that are run go into $out/product. $cached is the path of the dialect's item
     * in the compiler cache, or is empty. $0 is the tool, $entry is the entry point's file, and the
     * arguments are the program's other sources. $options has one word on each line: Java's main
     * class, or GCC's further flags.
     */
    const char *compile;
    const char *package_json; /* if not NULL, this text replaces the student's package.json */
    /* Like `compile`, this makes the cache's item from the language's `cache_source`, as the only
     * file in $out/product. The item for the sanitizers is made by the same commands. */
    const char *make_item;
    CacheItem item, sanitized_item;
} Dialect;

typedef struct {
    const char *tools[4]; /* the names that the compiler or interpreter may have on PATH */
    /* If the tool on PATH is a version manager's script, this command prints the real tool. */
    const char *locate;

    /* A program is compiled under the first dialect that accepts it. The list ends with zeros. */
    Dialect dialects[4];
    bool runs_sources;        /* the compiler only checks the sources, and leaves no product */
    const char *cache_source; /* may be NULL */
    const char *trivial;      /* a source that must compile, or else the toolchain is at fault */

    /* For a language whose tool runs the program: adds the options that go before the file. */
    void (*add_options)(StringList *arguments, const Limits *limits);
    const char *out_of_memory; /* what a program prints when its heap is full; may be NULL */
} Language;

extern const Language languages[LANGUAGES];

/* The language whose programs this interpreter runs, or NO_LANGUAGE. */
LanguageId language_run_by(const char *program);
