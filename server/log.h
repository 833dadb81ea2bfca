/* One JSON line per request on stderr. A thread of its own writes them in batches, so a reader of
 * the log that is slow or gone never holds up a request: lines are dropped and counted instead. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LOG_BATCH = 1024 * 1024 };

/* Every other string is from a fixed set, or has been checked to need no escaping. */
typedef struct {
    const char *id, *method, *outcome;
    size_t route;
    unsigned status;
    uint64_t bytes_in, bytes_out;
    int64_t duration;
    const char *language; /* of a submission that got a mark, or NULL */
    double score;         /* with a language */
    const char *reason;   /* for a 503, or NULL; this string alone may need escaping */
} LogEntry;

typedef struct {
    pthread_t writer;
    pthread_mutex_t lock;
    bool closing;
    uint64_t dropped;
    size_t filling, size; /* which batch takes new lines, and how full it is */
    char batches[2][LOG_BATCH];
} Log;

/* The log must be zeroed, and must outlive the process's last thread: log_close waits only a second
 * for a writer that is blocked. */
bool log_open(Log *log);
void log_close(Log *log);

void log_request(Log *log, const LogEntry *entry);
uint64_t log_dropped(Log *log);
