#include "server/queue.h"

#include "api/base/clock.h"

void queue_create(Queue *queue, size_t places, size_t longest_high, size_t longest_low) {
    *queue = (Queue){.use = {places}, .longest = {longest_high, longest_low}};
    pthread_mutex_init(&queue->lock, NULL);
}

static bool goes_before(const Ticket *a, const Ticket *b) {
    return a->rank != b->rank ? a->rank < b->rank : a->arrival <= b->arrival;
}

static void admit(Queue *queue, Ticket *ticket) {
    ticket->admitted = true;
    ticket->admitted_at = queue->last_admission = clock_now();
    queue->use.taken++;
}

bool queue_join(Queue *queue, Ticket *ticket) {
    pthread_mutex_lock(&queue->lock);
    if (queue->use.taken < queue->use.places) {
        admit(queue, ticket);
    } else if (queue->waiting[ticket->rank] < queue->longest[ticket->rank]) {
        Ticket **link = &queue->first;
        while (*link && goes_before(*link, ticket)) {
            link = &(*link)->next;
        }
        ticket->next = *link;
        *link = ticket;
        ticket->waiting = true;
        queue->waiting[ticket->rank]++;
        queue->use.waiting++;
    }
    bool joined = ticket->admitted || ticket->waiting;
    pthread_mutex_unlock(&queue->lock);
    return joined;
}

bool queue_wait(Queue *queue, Ticket *ticket, int64_t duration) {
    pthread_mutex_lock(&queue->lock);
    if (ticket->waiting) {
        struct timespec limit = clock_timespec(clock_now() + duration);
        pthread_cond_clockwait(&ticket->called, &queue->lock, CLOCK_MONOTONIC, &limit);
    }
    bool admitted = ticket->admitted;
    pthread_mutex_unlock(&queue->lock);
    return admitted;
}

static void stop_waiting(Queue *queue, Ticket *ticket) {
    Ticket **link = &queue->first;
    while (*link != ticket) {
        link = &(*link)->next;
    }
    *link = ticket->next;
    ticket->waiting = false;
    queue->waiting[ticket->rank]--;
    queue->use.waiting--;
}

/* A place goes straight to the first that waits, so no newcomer can slip in. */
void queue_leave(Queue *queue, Ticket *ticket) {
    enum { STAYS_AVERAGED = 8 };
    pthread_mutex_lock(&queue->lock);
    Ticket *next = queue->first;
    if (ticket->waiting) {
        stop_waiting(queue, ticket);
    } else if (ticket->admitted) {
        int64_t stay = clock_now() - ticket->admitted_at;
        queue->usual_stay += (stay - queue->usual_stay) / (queue->usual_stay ? STAYS_AVERAGED : 1);
        queue->use.taken--;
        if (next) {
            stop_waiting(queue, next);
            admit(queue, next);
            pthread_cond_signal(&next->called);
        }
    }
    ticket->admitted = false;
    pthread_mutex_unlock(&queue->lock);
}

size_t queue_ahead(Queue *queue, const Ticket *ticket) {
    pthread_mutex_lock(&queue->lock);
    size_t ahead = 1;
    for (const Ticket *other = queue->first; ticket->waiting && other != ticket;
         other = other->next) {
        ahead++;
    }
    pthread_mutex_unlock(&queue->lock);
    return ahead;
}

/* The present holders have all stayed since the last admission, which may be longer than usual. */
int64_t queue_forecast(Queue *queue, const Ticket *ticket) {
    pthread_mutex_lock(&queue->lock);
    size_t ahead = 1 + (ticket->rank == RANK_HIGH ? queue->waiting[RANK_HIGH] : queue->use.waiting);
    int64_t stay = clock_now() - queue->last_admission;
    stay = stay > queue->usual_stay ? stay : queue->usual_stay;
    stay = stay > SECOND ? stay : SECOND;
    int64_t wait = stay * (int64_t)ahead / (int64_t)queue->use.places;
    pthread_mutex_unlock(&queue->lock);
    return wait;
}

QueueUse queue_use(Queue *queue) {
    pthread_mutex_lock(&queue->lock);
    QueueUse use = queue->use;
    pthread_mutex_unlock(&queue->lock);
    return use;
}
