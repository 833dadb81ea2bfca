/* What seems wrong with a program, and one practice input that shows the fault. */
#pragma once

#include "api/base/buffer.h"
#include "api/base/excerpt.h"
#include "api/reports/test_plan.h"
#include "api/reports/verdict.h"
#include "api/write/document.h"

#define SUMMARY_START "The program seems to "

enum { MAX_HINTS = 6, MAX_ALTERNATIVES = 8 };

/* A line of the student's own source. `line` is 0 for none. */
typedef struct {
    const char *file;
    int line;
    Bytes source; /* the file's text */
} SourcePlace;

typedef struct {
    const char *id;
    const char *kind;   /* "mistake", "ruling" or "habit" */
    char summary[1024]; /* holds nothing that the program printed for a scored test */
    SourcePlace place;
    bool *evidence; /* for each test's number, whether that test shows the fault */
    const char *alternatives[MAX_ALTERNATIVES]; /* the ids of causes that fit as well */
    size_t alternative_count;
} Hint;

/* The most likely hint comes first. */
typedef struct {
    const TestPlan *plan;
    Hint list[MAX_HINTS + 1]; /* the last place is for a draft that no longer fits */
    size_t count;
} Hints;

typedef struct {
    int number; /* of the public test, or 0 if there is no example */
    Bytes input, answer;
    Verdict verdict;
    const Excerpt *output, *errors; /* either may be NULL */
    const char *message;            /* from a problem's own validator; may be NULL */
} Example;

/* Returns false, with the fault filled, if memory runs out. */
MUST_USE bool hints_start(Hints *hints, const TestPlan *plan, Memory *memory, Fault *fault);

/* A hint is added in two steps. hints_draft returns an empty hint, whose evidence the caller fills.
 * hints_keep then names the draft and adds the draft to the list. If the draft has no evidence or
 * the list is full, hints_keep adds nothing and returns false. */
Hint *hints_draft(Hints *hints);
bool hints_keep(Hints *hints, const char *id, const char *kind, const char *summary_format, ...)
    PRINTF_LIKE(4);

/* Does nothing once the hint has MAX_ALTERNATIVES. */
void hint_add_alternative(Hint *hint, const char *id);

/* Adds the members `file`, `line` and `source_lines`, if the place has a line. */
json_t *with_place(json_t *document, SourcePlace place);

/* Adds the member `hints`. */
json_t *with_hints(json_t *document, const Hints *hints);

/* Adds the member `example`, if there is an example. */
json_t *with_example(json_t *document, const TestPlan *plan, const Example *example);

/* These two functions write nothing if there is nothing to say. */
void write_hints(Buffer *text, const Hints *hints);
void write_example(Buffer *text, const TestPlan *plan, const Example *example);

/* Writes a blank line, the title and the lines. The lines are indented, so that a program's output
 * cannot pass for a part of the report. */
void write_block(Buffer *text, const char *title, Bytes lines);

/* Both ends of a program's standard error, as every report shows them. */
Printable show_errors(const Excerpt *errors);
