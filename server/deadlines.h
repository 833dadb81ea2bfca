/* Keeps every open connection to its deadlines. libmicrohttpd's own timeout will not do: a client
 * defeats it by sending a byte now and then, and it takes our waiting for the client's silence. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "api/base/clock.h"

#define NEVER INT64_MAX

/* For a cancelled request to discard the rest of its body and send a 503. */
#define TIME_TO_REFUSE SECOND

typedef enum {
    NOT_CANCELLED,
    CANCELLED_BY_CLIENT,
    CANCELLED_BY_DEADLINE,
    CANCELLED_BY_STOP
} Cancellation;

/* One connection's deadlines. The connection's own thread sets the times, and the main thread
 * enforces the times. */
typedef struct Deadlines {
    int socket;
    int64_t idle_timeout;
    _Atomic int64_t request_deadline;  /* for the end of the request */
    _Atomic int64_t idle_deadline;     /* for the client's next sign of life */
    _Atomic int64_t idle_since;        /* 0 during a request */
    _Atomic int64_t busy_since;        /* 0 unless we are working or waiting for memory */
    _Atomic Cancellation cancellation; /* never taken back: the connection is closed afterwards */
    int64_t close_at;                  /* after a cancellation; only the main thread uses it */
    struct Deadlines *next, **link;
} Deadlines;

typedef struct {
    pthread_mutex_t lock;
    Deadlines *first;
} DeadlineList;

typedef struct {
    size_t connections;
    size_t requests; /* in flight */
    size_t recent;   /* connections that have only just fallen idle, and may be sending a request */
} ConnectionCounts;

static inline void deadlines_restart_idle(Deadlines *deadlines) {
    deadlines->idle_deadline = clock_roughly_now() + deadlines->idle_timeout;
}

/* The time that we take between these two is not the client's silence. */
static inline void deadlines_begin_work(Deadlines *deadlines) {
    deadlines->idle_deadline = NEVER;
    deadlines->busy_since = clock_roughly_now();
}

static inline void deadlines_end_work(Deadlines *deadlines) {
    deadlines->busy_since = 0;
    deadlines_restart_idle(deadlines);
}

/* Cancels the request if the client has closed the connection, or its own side of it. */
void deadlines_notice_hang_up(Deadlines *deadlines);

/* The socket must stay open until deadlines_remove. */
void deadlines_add(DeadlineList *list, Deadlines *deadlines);
void deadlines_remove(DeadlineList *list, Deadlines *deadlines);

/* Cancels the requests that are overdue or whose client has gone, and shuts down their sockets,
 * which makes their threads end. A request that we were busy with first has time to send its 503.
 */
void deadlines_expire(DeadlineList *list);

/* Makes every connection overdue, for a stop. */
void deadlines_cancel_all(DeadlineList *list);

ConnectionCounts deadlines_count(DeadlineList *list);
