/* Splits a contest's text into values and lines.
 *
 * For solving, any white space separates values, but a line may not end inside a record: a value
 * left out would shift all the others. For validating, the layout must be exact. */
#pragma once

#include "api/read/fast_path.h"
#include "api/read/parse_window.h"
#include "api/read/text_binder.h"

typedef struct {
    Parser parser;
    TextBinder binder;
    bool strict;
    size_t line, last_value_line;
    size_t values_on_line;
    bool after_cr;
    bool flowing; /* the header itself spans lines, so lines mean nothing in this text */
    char due;     /* strict: the separator that must come next, or 0 if a value must */
    bool after_ctrl_z;
    bool seen_break;
    bool in_value;                   /* after a fault: the last byte was part of a value */
    size_t header_lines[MAX_FIELDS]; /* where each field's value or count stands */
    size_t rows;                     /* begun so far, after the header */
    LineAnchor *anchors;
    size_t anchor_count, anchor_capacity;
    FastPath fast_path;
} TextReader;

/* Returns the parser to feed. `line` is where the text starts. */
Parser *text_reader_start(TextReader *reader, Builder *builder, size_t line);

/* After the last bytes: false if there is a fault. */
MUST_USE bool text_reader_finish(TextReader *reader);

/* The line on which a place that has been read stands. */
size_t text_reader_line_of(const TextReader *reader, Place place);
