/* Keeps every open connection to a deadline. libmicrohttpd's own timeout measures only silence,
 * which a client defeats by sending a byte now and then. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The connection's own thread sets the atomic members. */
typedef struct Watched {
    int socket;
    _Atomic int64_t deadline;
    _Atomic int64_t idle_since; /* 0 during a request */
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
