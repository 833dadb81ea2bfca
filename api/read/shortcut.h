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
    uint64_t span;            /* max - min */
    uint64_t key[2], mask[2]; /* the name in its quotes */
    size_t key_size;
} Slot;

typedef struct {
    const Shape *shape;
    bool strict;
    Slot slots[MAX_FIELDS];
    unsigned char order[MAX_FIELDS]; /* the order of the last record's keys, to try first */
} Shortcut;

void shortcut_start(Shortcut *shortcut, const Shape *record, Level level);

/* Both read up to `room` records from bytes that a Feeder has shown. */

/* Objects with known, unescaped keys and plain values, and the commas between them. */
Run shortcut_read_json(Shortcut *shortcut, Bytes bytes, char *records, size_t room);

/* Whole lines of plain values with single spaces. */
Run shortcut_read_text(const Shortcut *shortcut, Bytes bytes, char *records, size_t room);
