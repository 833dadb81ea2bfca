/* A number of places, such as cores, that requests take in the order of their arrival. A request
 * of high rank goes before all of low rank, and each rank has its own room to wait in. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { RANK_HIGH, RANK_LOW, RANKS } Rank;

/* One request's part. */
typedef struct Ticket {
    int64_t arrival;
    Rank rank;
    int64_t admitted_at;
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
    size_t longest[RANKS], waiting[RANKS];
    int64_t usual_stay;     /* a moving average of how long a place is held */
    int64_t last_admission; /* when a place was last taken */
    Ticket *first;          /* of the tickets that wait */
} Queue;

void queue_create(Queue *queue, size_t places, size_t longest_high, size_t longest_low);

/* Takes a place, or joins the waiting tickets. Returns false if the ticket's rank has no more room
 * to wait in. */
bool queue_join(Queue *queue, Ticket *ticket);

/* Returns whether the ticket has a place, and waits for one for at most `duration`. */
bool queue_wait(Queue *queue, Ticket *ticket, int64_t duration);

/* Gives up the ticket's place, or ends the ticket's wait. The ticket can then join again. */
void queue_leave(Queue *queue, Ticket *ticket);

/* How many must give up a place before a waiting ticket gets one. */
size_t queue_ahead(Queue *queue, const Ticket *ticket);

/* Estimates how long a ticket of this rank would wait if it joined now. */
int64_t queue_forecast(Queue *queue, const Ticket *ticket);

QueueUse queue_use(Queue *queue);
