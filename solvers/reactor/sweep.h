/* Produces the answer a column at a time, in O(size^2 + activations) and with no grid.
 *
 * In any column a hexagon is a range of heights: +energy at its upper edge and -energy just below
 * its lower edge, in a difference array. From column to column each edge follows either a row (h
 * stays the same) or a diagonal (h - u stays the same):
 *
 *                   upper edge    lower edge
 *     left half     row           diagonal
 *     right half    diagonal      row
 *
 * With one difference array indexed by row and one by diagonal, a hexagon needs attention in only
 * three columns: where it opens, where it turns and where it has closed. Counting sorts put it in a
 * bucket for each of those.
 *
 * Columns, rows and diagonals are numbered from 0 here, so the middle module has size - 1 for each.
 */
#pragma once

#include "solvers/reactor/layout.h"

/* A hexagon in a bucket, which implies one column. These are most of the solver's memory, so three
 * numbers are packed into five bytes: a row, a reach or a diagonal, and the energy. */
typedef struct __attribute__((packed)) {
    uint32_t low;
    uint8_t high;
} Packed;

typedef struct {
    const Reactor *reactor;
    int32_t u;     /* the next column */
    Packed *turns; /* by the column of the centre: its row, and the reach */
    Packed *sides; /* left or right: a row that gains the energy, a diagonal that loses it */
    uint32_t *turn_ends, *side_ends; /* for each column, where its bucket ends so far */
    int64_t *rows, *diagonals;       /* the difference arrays */
    int64_t *energies;               /* the column last produced */
} Sweep;

/* Behind the buckets lies a cache line of spare room. */
enum { SPARE_SIDES = 15 };

/* The most that sweep_start allocates: once, and for each activation. */
#define SWEEP_BYTES                                                                                \
    (2 * (size_t)REACTOR_MAX_SIZE * (2 * sizeof(uint32_t) + 3 * sizeof(int64_t)) +                 \
     SPARE_SIDES * sizeof(Packed))
#define SWEEP_BYTES_EACH (3 * sizeof(Packed))

/* Every activation must be centred inside the reactor. */
MUST_USE bool sweep_start(Sweep *sweep, const Reactor *reactor, Memory *memory, Fault *fault);

/* Points `energies` at the next column, from the top. Returns its length, or 0 after the last. */
size_t sweep_next(Sweep *sweep, const int64_t **energies);
