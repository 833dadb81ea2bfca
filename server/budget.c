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

/* The link that points at the reservation, or the one at the end of the list. */
static Reservation **find(Budget *budget, const Reservation *reservation) {
    Reservation **link = &budget->first;
    while (*link && *link != reservation) {
        link = &(*link)->next;
    }
    return link;
}

static bool is_past_budget(const Budget *budget, const Reservation *reservation) {
    return reservation->claim > budget->use.size;
}

/* Whether the request that has waited longest will still get its memory if the newcomer is let in.
 * The requests that were admitted before the wait began do not count, since they will end. An
 * eighth of the budget is always open, so that small requests can pass the largest one. */
static bool leaves_room_for_waiter(const Budget *budget, const Reservation *newcomer) {
    const Reservation *waiter = newcomer;
    for (const Reservation *at = budget->first; at; at = at->next) {
        waiter = at->wanted && at->waiting_since < waiter->waiting_since ? at : waiter;
    }
    size_t passing = newcomer->claim;
    for (const Reservation *at = budget->first; at; at = at->next) {
        passing += at->admitted_at > waiter->waiting_since ? at->claim : 0;
    }
    size_t needed = is_past_budget(budget, waiter) ? waiter->wanted : waiter->claim;
    return waiter == newcomer || passing + needed <= budget->use.size ||
           passing <= budget->use.size / 8;
}

static bool may_grow(const Budget *budget, const Reservation *reservation) {
    size_t size = budget->use.size;
    size_t others_hold = budget->use.used - reservation->held;
    if (reservation->wanted + others_hold > size ||
        (reservation->held == 0 && !leaves_room_for_waiter(budget, reservation))) {
        return false;
    }
    if (reservation->claim + others_hold <= size) {
        return true;
    }
    size_t others_claim = 0;
    const Reservation *first_past_budget = NULL;
    for (const Reservation *at = budget->first; at; at = at->next) {
        others_claim += at != reservation && at->held > 0 ? at->claim : 0;
        if (!first_past_budget && is_past_budget(budget, at) &&
            (at->held > 0 || at == reservation)) {
            first_past_budget = at;
        }
    }
    /* A claim above the budget can never be met, but may not be needed. Such requests try in turn.
     */
    return 2 * reservation->wanted + others_claim <= size || first_past_budget == reservation;
}

static bool must_give_way(const Budget *budget, const Reservation *reservation) {
    if (!reservation->overdrawn || reservation->held == 0) {
        return false;
    }
    const Reservation *last_overdrawn = NULL;
    for (const Reservation *at = budget->first; at; at = at->next) {
        if (at->held > 0 && (!at->wanted || may_grow(budget, at))) {
            return false;
        }
        last_overdrawn = at->held > 0 && at->overdrawn ? at : last_overdrawn;
    }
    return last_overdrawn == reservation;
}

static BudgetAnswer decide(const Budget *budget, const Reservation *reservation) {
    return may_grow(budget, reservation)        ? BUDGET_GRANTED
           : must_give_way(budget, reservation) ? BUDGET_REFUSED
                                                : BUDGET_NOT_YET;
}

static void stop_waiting(Budget *budget, Reservation *reservation) {
    budget->use.waiting -= reservation->wanted > 0;
    reservation->wanted = 0;
}

void budget_claim(Budget *budget, Reservation *reservation, size_t claim) {
    pthread_mutex_lock(&budget->lock);
    reservation->overdrawn |=
        claim > budget->use.size || (reservation->held > 0 && claim > reservation->claim);
    reservation->claim = claim > reservation->held ? claim : reservation->held;
    pthread_cond_broadcast(&budget->changed);
    pthread_mutex_unlock(&budget->lock);
}

BudgetAnswer budget_grow(Budget *budget, Reservation *reservation, size_t total, int64_t until) {
    pthread_mutex_lock(&budget->lock);
    *find(budget, reservation) = reservation;
    if (!reservation->wanted) {
        reservation->waiting_since = ++budget->events;
        budget->use.waiting++;
    }
    reservation->wanted = total;
    struct timespec limit = clock_timespec(until);
    BudgetAnswer answer = decide(budget, reservation);
    for (bool in_time = until > clock_now(); answer == BUDGET_NOT_YET && in_time;) {
        in_time = pthread_cond_timedwait(&budget->changed, &budget->lock, &limit) == 0;
        answer = decide(budget, reservation);
    }
    if (answer == BUDGET_GRANTED) {
        reservation->admitted_at = reservation->held ? reservation->admitted_at : ++budget->events;
        budget->use.used += total - reservation->held;
        budget->use.peak =
            budget->use.used > budget->use.peak ? budget->use.used : budget->use.peak;
        reservation->held = total;
        stop_waiting(budget, reservation);
        if (until > 0) {
            pthread_cond_broadcast(&budget->changed); /* it may have been holding back newcomers */
        }
    }
    pthread_mutex_unlock(&budget->lock);
    return answer;
}

void budget_shrink(Budget *budget, Reservation *reservation, size_t total) {
    pthread_mutex_lock(&budget->lock);
    budget->use.used -= reservation->held - total;
    reservation->held = total;
    pthread_cond_broadcast(&budget->changed);
    pthread_mutex_unlock(&budget->lock);
}

void budget_release(Budget *budget, Reservation *reservation) {
    pthread_mutex_lock(&budget->lock);
    Reservation **link = find(budget, reservation);
    *link = reservation->next;
    budget->use.used -= reservation->held;
    stop_waiting(budget, reservation);
    *reservation = (Reservation){0};
    pthread_cond_broadcast(&budget->changed);
    pthread_mutex_unlock(&budget->lock);
}

BudgetUse budget_use(Budget *budget) {
    pthread_mutex_lock(&budget->lock);
    BudgetUse use = budget->use;
    pthread_mutex_unlock(&budget->lock);
    return use;
}
