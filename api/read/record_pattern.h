/* One program writes every record alike, and only the digits change. So the text around the digits
 * of a record that has been read is a pattern for the next ones, in JSON and in contest text.
 * Matching it needs no knowledge of either format. */
#pragma once

#include "api/read/fast_path.h"

/* A run of records that a fast path is reading. */
typedef struct {
    const Shape *shape;
    const Slot *const *order; /* the fields, as they came in the last record */
    Bytes bytes;
    char *records;
    size_t room;
    int tries; /* how many more patterns may fail before the run does without */
} Repeater;

static inline Repeater repeater_start(const FastPath *fast_path, const Slot *const *order,
                                      Bytes bytes, char *records, size_t room) {
    return (Repeater){fast_path->shape, order, bytes,
                      records,          room,  fast_path->all_integers ? 4 : 0};
}

/* The last record took the run from `before` to `run`. Extends the run by the records that differ
 * from that one only in their digits. */
Consumed read_repeats(Repeater *repeater, Consumed before, Consumed run);
