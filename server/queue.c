#include "server/queue.h"

#include "api/base/clock.h"

void queue_create(Queue *queue, size_t places, size_t longest) {
    *queue = (Queue){.use = {places}, .longest = longest};
    pthread_mutex_init(&queue->lock, NULL);
}

bool queue_join(Queue *queue, Ticket *ticket) {
    pthread_mutex_lock(&queue->lock);
    ticket->admitted = queue->use.taken < queue->use.places;
    ticket->waiting = !ticket->admitted && queue->use.waiting < queue->longest;
    queue->use.taken += ticket->admitted;
    queue->use.waiting += ticket->waiting;
    if (ticket->waiting) {
        Ticket **link = &queue->first;
        while (*link && (*link)->arrival <= ticket->arrival) {
            link = &(*link)->next;
        }
        ticket->next = *link;
        *link = ticket;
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
    queue->use.waiting--;
}

/* A place goes straight to the first that waits, so no newcomer can slip in. */
void queue_leave(Queue *queue, Ticket *ticket) {
    pthread_mutex_lock(&queue->lock);
    Ticket *next = queue->first;
    if (ticket->waiting) {
        stop_waiting(queue, ticket);
    } else if (ticket->admitted && next) {
        stop_waiting(queue, next);
        next->admitted = true;
        pthread_cond_signal(&next->called);
    } else {
        queue->use.taken -= ticket->admitted;
    }
    ticket->admitted = false;
    pthread_mutex_unlock(&queue->lock);
}

QueueUse queue_use(Queue *queue) {
    pthread_mutex_lock(&queue->lock);
    QueueUse use = queue->use;
    pthread_mutex_unlock(&queue->lock);
    return use;
}
