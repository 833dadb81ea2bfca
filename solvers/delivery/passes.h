/* Counts how often the moves along one axis have reached each person.
 *
 * People are sorted by the line that they stand on (a row or a column), and then by their place
 * along that line. So the people whom a move reaches form one range. A Fenwick tree adds 1 to a
 * range, and reads one count, in O(log n). */
#pragma once

#include "solvers/delivery/instance.h"

typedef struct {
    int32_t line, along;
    uint32_t person;
} Spot;

typedef struct {
    size_t count;
    Spot *spots;     /* sorted */
    uint32_t *ranks; /* where each person is in `spots` */
    int32_t *tree;
} Passes;

/* `by_rows` is for moves east and west. */
MUST_USE bool passes_create(Passes *passes, const List *people, bool by_rows, Memory *memory,
                            Fault *fault);

/* Counts one arrival for everyone on `line` from `low` to `high` inclusive. */
void passes_add(Passes *passes, int64_t line, int64_t low, int64_t high);

int32_t passes_of(const Passes *passes, size_t person);

/* The first person who stands where an `earlier` one does, or NO_INDEX. */
size_t passes_first_repeat(const Passes *passes, size_t *earlier);
