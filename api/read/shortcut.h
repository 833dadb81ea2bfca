/* Fast readers for runs of plainly written records. Each either yields exactly what the general
 * reader would, or stops in front of the record, so every error message comes from one place. */
#pragma once

#include "api/bytes.h"
#include "solvers/field.h"

typedef struct {
    size_t bytes, records, lines; /* lines are counted by their LF */
} Run;

/* A field, laid out for the loop. */
typedef struct {
    const Field *field;
    size_t offset;
    int64_t min;
    uint64_t span; /* max - min */
    unsigned bit;
    bool is_integer;
} Slot;

/* What led up to the value at some position in the last JSON record, such as `, "radius": `. One
 * program spells every record alike, so a single comparison usually replaces the scanning. */
typedef struct {
    char text[64];
    uint64_t mask[2]; /* of the bytes that count among the first 16 */
    size_t size, lines;
    Slot slot;
} Lead;

typedef struct {
    const Shape *shape;
    bool strict;
    unsigned always; /* a bit for each field, or 0 if some are only for one choice */
    Slot slots[MAX_FIELDS];
    Lead leads[MAX_FIELDS];
} Shortcut;

void shortcut_start(Shortcut *shortcut, const Shape *record, Level level);

/* Both read up to `room` records from bytes that a Feeder has shown. */

/* Objects with known, unescaped keys and plain values, and the commas between them. */
Run shortcut_read_json(Shortcut *shortcut, Bytes bytes, char *records, size_t room);

/* Whole lines of plain values with single spaces. */
Run shortcut_read_text(const Shortcut *shortcut, Bytes bytes, char *records, size_t room);
