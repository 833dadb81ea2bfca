/* Fast readers for runs of plainly written records. Each either yields exactly what the general
 * reader would, or stops in front of the record, so every error message comes from one place. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/field.h"

typedef struct {
    size_t bytes, records, lines; /* lines are counted by their LF */
} Consumed;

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
} KeyPrefix;

typedef struct {
    const Shape *shape;
    bool strict;
    unsigned always; /* a bit for each field, or 0 if some are only for one choice */
    Slot slots[MAX_FIELDS];
    KeyPrefix prefixes[MAX_FIELDS];
} FastPath;

void fast_path_start(FastPath *fast_path, const Shape *record, Level level);

/* Both read up to `room` records from bytes that a ParseWindow has shown. */

/* Objects with known, unescaped keys and plain values, and the commas between them. */
Consumed fast_path_read_json(FastPath *fast_path, Bytes bytes, char *records, size_t room);

/* Whole lines of plain values with single spaces. */
Consumed fast_path_read_text(const FastPath *fast_path, Bytes bytes, char *records, size_t room);
