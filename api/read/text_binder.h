/* Puts the values of a contest's text into an instance, one after another, by the problem's table.
 * The binder knows nothing of spaces or lines. Faults get their line from the reader. */
#pragma once

#include "api/read/builder.h"

typedef struct {
    Builder *builder;
    bool in_header;
    const Field *field; /* the top-level field that the next value belongs to; NULL at the end */
    size_t row;         /* how many of its records or rows are complete */
    size_t slot;        /* the next field of the record, or digit of the row */
} TextBinder;

void text_binder_start(TextBinder *binder, Builder *builder);

/* Whether the header, a record or a row has been begun and not finished. */
static inline bool text_binder_mid_row(const TextBinder *binder) {
    return binder->slot > 0;
}

MUST_USE bool text_binder_take(TextBinder *binder, Bytes token);

/* Accounts for whole records that were written straight into the current list. */
void text_binder_skip(TextBinder *binder, size_t records);

/* These fill the fault for a line that ends in mid-row with this many values on it, and for a text
 * that ends before `field` is NULL. */
void text_binder_refuse_line(const TextBinder *binder, size_t values);
void text_binder_refuse_end(const TextBinder *binder);

/* After the header: the fewest values that a text with its counts can have. */
size_t text_binder_fewest_values(const TextBinder *binder);

/* In the header: whether the next value is its last. */
bool text_binder_at_header_end(const TextBinder *binder);
