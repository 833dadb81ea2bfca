/* Reads from a source where a program starts, and what else its compiler must be told. */
#pragma once

#include "runner/string_pool.h"
#include "solvers/core/allowance.h"

/* The strings live in the string pool. */
typedef struct {
    /* The source has a function main. For Python and JavaScript, this means that the source asks
     * whether it is the main module. */
    bool has_main;
    bool main_is_void; /* for C */
    /* For C++: bits/stdc++.h is included with nothing but comments and macros before it. */
    bool starts_with_all_headers;
    /* For Java: */
    const char *package;      /* with a dot after it, or "" */
    const char *public_class; /* javac wants this class in a file of its name; may be NULL */
    const char *main_class;   /* such as week1.Delivery, or "" */
    Bytes classes;            /* the names of the top-level classes, each with a NUL after it */
} Outline;

Outline source_outline(LanguageId language, Bytes source);
