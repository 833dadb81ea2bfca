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

/* One connection's deadlines. Its own thread sets the times, and the main thread enforces them. */
typedef struct Deadlines {
    int socket;
    int64_t idle_timeout;
    _Atomic int64_t request_deadline; /* for the end of the request */
    _Atomic int64_t idle_deadline;    /* for the client's next sign of life */
    _Atomic int64_t idle_since;       /* 0 during a request */
    atomic_bool expired;              /* set by deadlines_expire */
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
    deadlines->idle_deadline = clock_now() + deadlines->idle_timeout;
}

/* The socket must stay open until deadlines_remove. */
void deadlines_add(DeadlineList *list, Deadlines *deadlines);
void deadlines_remove(DeadlineList *list, Deadlines *deadlines);

/* Shuts down the sockets that are overdue, which makes their threads end. */
void deadlines_expire(DeadlineList *list);

ConnectionCounts deadlines_count(DeadlineList *list);
