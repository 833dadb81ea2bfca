/* Keeps every open connection to its deadlines. libmicrohttpd's own timeout will not do: a client
 * defeats it by sending a byte now and then, and it takes our waiting for the client's silence. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NEVER INT64_MAX

/* The connection's own thread sets the times. */
typedef struct Watched {
    int socket;
    _Atomic int64_t deadline;   /* for the end of the request */
    _Atomic int64_t hear_by;    /* for the client's next sign of life */
    _Atomic int64_t idle_since; /* 0 during a request */
    atomic_bool expired;        /* set by the patrol */
    struct Watched *next, **link;
} Watched;

typedef struct {
    pthread_mutex_t lock;
    Watched *first;
} Watch;

typedef struct {
    size_t connections;
    size_t requests; /* in flight */
    size_t recent;   /* connections that have only just fallen idle, and may be sending a request */
} Census;

/* The socket must stay open until watch_remove. */
void watch_add(Watch *watch, Watched *connection);
void watch_remove(Watch *watch, Watched *connection);

/* Shuts down the sockets that are overdue, which makes their threads end. */
Census watch_patrol(Watch *watch);
