/* What seems wrong with a program, and one practice input that shows it. */
#pragma once

#include "api/base/buffer.h"
#include "api/base/excerpt.h"
#include "api/reports/test_names.h"
#include "api/write/document.h"

#define SUMMARY_START "The program seems to "

enum { MAX_HINTS = 6, MAX_ALTERNATIVES = 8 };

typedef struct {
    const char *id;
    const char *kind;  /* "mistake", "ruling" or "habit" */
    char summary[400]; /* in our own words alone */
    NumberSet evidence;
    const char *alternatives[MAX_ALTERNATIVES]; /* the ids of causes that fit as well */
    size_t alternative_count;
} Hint;

typedef struct {
    int number; /* of the practice input, or 0 if there is no example */
    Bytes input;
    char answer[1024];
    Printable output, errors;
    const char *failure; /* its verdict, if the run failed */
} Example;

/* The most likely comes first. */
typedef struct {
    Hint list[MAX_HINTS];
    size_t count;
    Example example;
} Hints;

/* The member `hints`. */
json_t *with_hints(json_t *document, const Hints *hints);

/* The member `example`, if there is one. */
json_t *with_example(json_t *document, const Example *example);

/* These two write nothing if there is nothing to say. */
void write_hints(Buffer *text, const Hints *hints);
void write_example(Buffer *text, const Example *example);

/* A blank line, the title, and the lines indented, so that they cannot pass for our own. */
void write_block(Buffer *text, const char *title, Bytes lines);
