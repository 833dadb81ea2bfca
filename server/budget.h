/* Shares a fixed amount of memory among requests that learn only gradually how much they need.
 *
 * A request first claims the most that it may come to hold, then grows as its body arrives. It may
 * grow only while the rest of its claim is free. So the request that grew last can always finish,
 * and when it does, so can the one before it: waiting never deadlocks. A request that holds nothing
 * yet also waits behind those that came before it. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One request's part. Start it zeroed. */
typedef struct Reservation {
    size_t claim; /* set by its owner; at most the budget's size, and never raised while held */
    size_t held;
    struct Reservation *next; /* in the queue */
} Reservation;

typedef struct {
    size_t size, used, peak, waiting;
} BudgetUse;

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    BudgetUse use;
    Reservation *queue;
} Budget;

void budget_create(Budget *budget, size_t size);
void budget_destroy(Budget *budget);

/* Raises what the reservation holds to `total`, waiting until the time `until` at most. After a
 * false return it keeps its place in the queue, for another try or until budget_release. */
bool budget_grow(Budget *budget, Reservation *reservation, size_t total, int64_t until);

/* Returns all that the reservation holds, and zeroes it. */
void budget_release(Budget *budget, Reservation *reservation);

BudgetUse budget_use(Budget *budget);
