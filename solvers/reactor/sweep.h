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
 * bucket for each of those. Each batch of activations has buckets of its own, so that the memory
 * being filled at any one time is small enough for the processor's caches.
 *
 * Columns, rows and diagonals are numbered from 0 here, so the middle module has size - 1 for each.
 */
#pragma once

#include "solvers/reactor/layout.h"

/* A hexagon in a bucket. The bucket implies one column. These items take most of the solver's
 * memory, so three numbers are packed into five bytes: a row, a reach or a diagonal, and the
 * energy. */
typedef struct __attribute__((packed)) {
    uint32_t low;
    uint8_t high;
} Packed;

/* A batch has two buckets for each column. One holds the hexagons that turn there: the centre's
 * row, and the reach. The other holds the sides, left or right, that take effect there: a row that
 * gains the energy, and a diagonal that loses it.
 *
 * Each bucket starts in Sweep.items where the one in front of it ends, so turn_ends[-1] exists. */
typedef struct {
    const Activation *activations;
    size_t count;
    uint32_t *turn_ends, *side_ends; /* for each column, where its bucket ends so far */
} Batch;

enum {
    BATCH_SIZE = REACTOR_CONTEST_ACTIVATIONS,
    MAX_BATCHES = (REACTOR_MAX_ACTIVATIONS + BATCH_SIZE - 1) / BATCH_SIZE,
    LOOK_AHEAD = 128, /* items; this many spare ones follow the last bucket */
};

typedef struct {
    const Reactor *reactor;
    int32_t u; /* the next column */
    Batch batches[MAX_BATCHES];
    size_t batch_count;
    Packed *items;             /* of all the buckets */
    int64_t *rows, *diagonals; /* the difference arrays */
    int64_t *energies;         /* the column last produced */
} Sweep;

/* The most that sweep_start allocates: once, and for each activation. An activation has three
 * items, and one byte pays for the ends of the batches after the first. */
#define BATCH_BYTES ((1 + 4 * (size_t)REACTOR_MAX_SIZE) * sizeof(uint32_t))
#define SWEEP_BYTES                                                                                \
    (BATCH_BYTES + 6 * (size_t)REACTOR_MAX_SIZE * sizeof(int64_t) +                                \
     (1 + LOOK_AHEAD) * sizeof(Packed))
#define SWEEP_BYTES_EACH (3 * sizeof(Packed) + 1)

/* The reactor must be within the service's limits, with every activation centred inside it. */
MUST_USE bool sweep_start(Sweep *sweep, const Reactor *reactor, Memory *memory, Fault *fault);

/* Points `energies` at the next column, from the top. Returns its length, or 0 after the last. */
size_t sweep_next(Sweep *sweep, const int64_t **energies);
