/* Where a problem writes an explanation. The problem tells the story twice, as named values and as
 * lines of prose. The Explanation keeps the form that was asked for. */
#pragma once

#include "solvers/core/fault.h"

typedef enum {
    ITEM_RECORD, /* opens a record, until ITEM_END */
    ITEM_LIST,   /* opens a list, until ITEM_END */
    ITEM_END,
    ITEM_INTEGER,
    ITEM_TEXT,
    ITEM_NOTHING,
    ITEM_LINE,
} ItemKind;

typedef struct {
    ItemKind kind;
    const char *name; /* NULL inside a list */
    int64_t integer;
    const char *text; /* the problem's own words: printable ASCII with no quote or backslash */
} ExplanationItem;

typedef struct Explanation {
    void (*add)(struct Explanation *explanation, const ExplanationItem *item);
    bool prose; /* true: `add` gets only lines; false: everything else */
} Explanation;

void explanation_record(Explanation *explanation, const char *name);
void explanation_list(Explanation *explanation, const char *name);
void explanation_end(Explanation *explanation);
void explanation_integer(Explanation *explanation, const char *name, int64_t value);
void explanation_text(Explanation *explanation, const char *name, const char *text);
void explanation_nothing(Explanation *explanation, const char *name);
void explanation_line(Explanation *explanation, const char *format, ...) PRINTF_LIKE(2);
