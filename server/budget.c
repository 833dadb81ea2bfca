#include "server/budget.h"

#include "server/clock.h"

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

/* The link that points at the share, or the one at the end of the queue. */
static Share **find(Budget *budget, const Share *share) {
    Share **link = &budget->queue;
    while (*link && *link != share) {
        link = &(*link)->next;
    }
    return link;
}

static void leave_queue(Budget *budget, Share *share) {
    Share **link = find(budget, share);
    if (*link) {
        *link = share->next;
        share->next = NULL;
        budget->use.waiting--;
    }
    pthread_cond_broadcast(&budget->changed);
}

static bool may_grow(const Budget *budget, const Share *share, size_t total) {
    size_t most = total > share->claim ? total : share->claim;
    return (share->held > 0 || budget->queue == share) &&
           most - share->held <= budget->use.size - budget->use.used;
}

bool budget_grow(Budget *budget, Share *share, size_t total, int64_t until) {
    pthread_mutex_lock(&budget->lock);
    Share **link = find(budget, share);
    if (!*link) {
        *link = share;
        budget->use.waiting++;
    }
    struct timespec limit = clock_timespec(until);
    while (!may_grow(budget, share, total) &&
           pthread_cond_timedwait(&budget->changed, &budget->lock, &limit) == 0) {
    }
    bool granted = may_grow(budget, share, total);
    if (granted) {
        budget->use.used += total - share->held;
        budget->use.peak =
            budget->use.used > budget->use.peak ? budget->use.used : budget->use.peak;
        share->held = total;
        leave_queue(budget, share);
    }
    pthread_mutex_unlock(&budget->lock);
    return granted;
}

void budget_release(Budget *budget, Share *share) {
    pthread_mutex_lock(&budget->lock);
    budget->use.used -= share->held;
    leave_queue(budget, share);
    *share = (Share){0};
    pthread_mutex_unlock(&budget->lock);
}

BudgetUse budget_use(Budget *budget) {
    pthread_mutex_lock(&budget->lock);
    BudgetUse use = budget->use;
    pthread_mutex_unlock(&budget->lock);
    return use;
}
