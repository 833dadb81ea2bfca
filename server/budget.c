#include "server/budget.h"

#include "api/base/clock.h"

void budget_create(Budget *budget, size_t size) {
    *budget = (Budget){.use = {.size = size}};
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&budget->changed, &attributes);
    pthread_condattr_destroy(&attributes);
    pthread_mutex_init(&budget->lock, NULL);
}

void budget_destroy(Budget *budget) {
    pthread_cond_destroy(&budget->changed);
    pthread_mutex_destroy(&budget->lock);
}

/* The link that points at the reservation, or the one at the end of the queue. */
static Reservation **find(Budget *budget, const Reservation *reservation) {
    Reservation **link = &budget->queue;
    while (*link && *link != reservation) {
        link = &(*link)->next;
    }
    return link;
}

static void leave_queue(Budget *budget, Reservation *reservation) {
    Reservation **link = find(budget, reservation);
    if (*link) {
        *link = reservation->next;
        reservation->next = NULL;
        budget->use.waiting--;
    }
    pthread_cond_broadcast(&budget->changed);
}

static bool may_grow(const Budget *budget, const Reservation *reservation, size_t total) {
    size_t most = total > reservation->claim ? total : reservation->claim;
    return (reservation->held > 0 || budget->queue == reservation) &&
           most - reservation->held <= budget->use.size - budget->use.used;
}

bool budget_grow(Budget *budget, Reservation *reservation, size_t total, int64_t until) {
    pthread_mutex_lock(&budget->lock);
    Reservation **link = find(budget, reservation);
    if (!*link) {
        *link = reservation;
        budget->use.waiting++;
    }
    struct timespec limit = clock_timespec(until);
    while (!may_grow(budget, reservation, total) &&
           pthread_cond_timedwait(&budget->changed, &budget->lock, &limit) == 0) {
    }
    bool granted = may_grow(budget, reservation, total);
    if (granted) {
        budget->use.used += total - reservation->held;
        budget->use.peak =
            budget->use.used > budget->use.peak ? budget->use.used : budget->use.peak;
        reservation->held = total;
        leave_queue(budget, reservation);
    }
    pthread_mutex_unlock(&budget->lock);
    return granted;
}

void budget_release(Budget *budget, Reservation *reservation) {
    pthread_mutex_lock(&budget->lock);
    budget->use.used -= reservation->held;
    leave_queue(budget, reservation);
    *reservation = (Reservation){0};
    pthread_mutex_unlock(&budget->lock);
}

BudgetUse budget_use(Budget *budget) {
    pthread_mutex_lock(&budget->lock);
    BudgetUse use = budget->use;
    pthread_mutex_unlock(&budget->lock);
    return use;
}
