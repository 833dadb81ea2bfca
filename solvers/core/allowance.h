/* The languages that solverd compiles, and what a program in each may use. */
#pragma once

/* runner/languages.c says how each language is compiled. */
typedef enum {
    LANGUAGE_C,
    LANGUAGE_CPP,
    LANGUAGE_JAVA,
    LANGUAGE_PYTHON,
    LANGUAGE_JAVASCRIPT,
    LANGUAGES,
    NO_LANGUAGE = LANGUAGES
} LanguageId;

extern const char *const language_names[LANGUAGES];

enum { LONGEST_SOURCE = 256 * 1024 };

/* What a program may use on one test. */
typedef struct {
    int time_ms, memory_mib;
} Allowance;
