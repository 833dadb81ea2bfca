/* Fast readers for runs of records, in any ordinary spelling. Each either yields exactly what the
 * general reader would, or stops in front of the record, so every error message comes from one
 * place. */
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
    bool strict; /* as text, only the plain spelling will do */
} Slot;

/* A field's name and its closing quote, as two words for comparing with JSON. */
typedef struct {
    uint64_t words[2], masks[2];
    size_t size;
} Key;

typedef struct {
    const Shape *shape;
    unsigned always; /* a bit for each field, or 0 if some are only for one choice */
    bool all_integers;
    Slot slots[MAX_FIELDS];
    Key keys[MAX_FIELDS];
} FastPath;

void fast_path_start(FastPath *fast_path, const Shape *record, Level level);

/* Both read up to `room` records from bytes that a ParseWindow has shown. */

/* Objects with known, unescaped keys and values, and the commas between them. */
Consumed fast_path_read_json(const FastPath *fast_path, Bytes bytes, char *records, size_t room);

typedef struct {
    Consumed consumed;     /* up to the end of the last value */
    size_t stride;         /* the lines from each record's start to the next one's */
    size_t values_on_line; /* read since the last line break, or since the start */
} TextRun;

/* Records that are evenly spaced by lines, with spaces, tabs and line breaks between their
 * values. A line may break inside a record only if `flowing`. */
TextRun fast_path_read_text(const FastPath *fast_path, Bytes bytes, char *records, size_t room,
                            bool flowing);
