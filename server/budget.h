/* Shares a fixed amount of memory among requests that learn only gradually how much they need.
 *
 * A request *holds* what it has taken, and *claims* what it expects to hold in the end. A claim
 * takes nothing from anyone, so a client that stalls keeps only what it holds. A request may grow
 * if
 *
 *   - it could finish even if the others stood still, or
 *   - the others could all finish even if it stood still, with room to spare.
 *
 * Either way there remains an order in which all can finish, so waiting never deadlocks. Newcomers
 * pass a request that waits, but only in the room that it will not need.
 *
 * That rests on the claims. A request whose claim is above the budget, or has been raised, is
 * *overdrawn*. If everyone ends up waiting, the last overdrawn one is refused. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One request's part. Start it zeroed. Only the budget's functions change it. */
typedef struct Reservation {
    size_t claim, held;
    size_t wanted; /* what a waiting request wants to hold; otherwise 0 */
    bool overdrawn;
    uint64_t admitted_at, waiting_since; /* on the budget's count of events */
    struct Reservation *next;
} Reservation;

typedef struct {
    size_t size, used, peak, waiting;
} BudgetUse;

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    BudgetUse use;
    Reservation *first; /* the requests that hold or wait, in order of arrival */
    uint64_t events;
} Budget;

typedef enum {
    BUDGET_GRANTED,
    BUDGET_NOT_YET, /* the request keeps its place, for another try or until budget_release */
    BUDGET_REFUSED, /* the request must free its memory, or nobody can go on */
} BudgetAnswer;

void budget_create(Budget *budget, size_t size);
void budget_destroy(Budget *budget);

void budget_claim(Budget *budget, Reservation *reservation, size_t claim);

/* Raises what the reservation holds to `total`, which is at most its claim and the budget's size.
 * Waits until the time `until` at most, and not at all if that is 0. */
BudgetAnswer budget_grow(Budget *budget, Reservation *reservation, size_t total, int64_t until);

/* Lowers what the reservation holds to `total`, which is not 0. */
void budget_shrink(Budget *budget, Reservation *reservation, size_t total);

/* Returns all that the reservation holds, and zeroes it. */
void budget_release(Budget *budget, Reservation *reservation);

BudgetUse budget_use(Budget *budget);
