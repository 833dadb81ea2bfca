/* A number of places, such as cores, that requests take in the order of their arrival. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One request's part. */
typedef struct Ticket {
    int64_t arrival;
    bool waiting, admitted;
    pthread_cond_t called;
    struct Ticket *next;
} Ticket;

#define TICKET(time) ((Ticket){.arrival = (time), .called = PTHREAD_COND_INITIALIZER})

typedef struct {
    size_t places, taken, waiting;
} QueueUse;

typedef struct {
    pthread_mutex_t lock;
    QueueUse use;
    size_t longest;
    Ticket *first; /* of those that wait */
} Queue;

void queue_create(Queue *queue, size_t places, size_t longest);

/* Takes a place, or joins those that wait. False if `longest` are waiting already. */
bool queue_join(Queue *queue, Ticket *ticket);

/* Returns whether the ticket has a place, and waits for one for at most `duration`. */
bool queue_wait(Queue *queue, Ticket *ticket, int64_t duration);

/* Gives up the place or the waiting, if the ticket has either. It can join again. */
void queue_leave(Queue *queue, Ticket *ticket);

QueueUse queue_use(Queue *queue);
