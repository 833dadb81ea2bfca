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
 * three columns: where it opens, where it turns and where it has closed. */
#pragma once

#include "solvers/reactor/layout.h"

typedef enum { OPENS, TURNS, CLOSES, PHASES } Phase;

/* A hexagon waiting in a bucket, which implies its column. Kept small to stay in the cache. */
typedef struct {
    int16_t h, reach, energy;
} Change;

typedef struct {
    const Reactor *reactor;
    int32_t u;      /* the next column */
    uint32_t *ends; /* for each column and phase, where its bucket ends in `changes` */
    Change *changes;
    int64_t *rows, *diagonals; /* the difference arrays */
    int64_t *energies;         /* the column last produced */
} Sweep;

/* Behind the buckets lies a cache line of spare room. */
enum { SPARE_CHANGES = 12 };

/* The most that sweep_start allocates, besides PHASES changes for each activation and the spares.
 */
#define SWEEP_BYTES                                                                                \
    (2 * (size_t)REACTOR_MAX_SIZE * (PHASES * sizeof(uint32_t) + 3 * sizeof(int64_t)))

/* Every activation must be centred inside the reactor. */
MUST_USE bool sweep_start(Sweep *sweep, const Reactor *reactor, Memory *memory, Fault *fault);

/* Points `energies` at the next column, from the top. Returns its length, or 0 after the last. */
size_t sweep_next(Sweep *sweep, const int64_t **energies);
