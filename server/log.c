#include "server/log.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "api/base/clock.h"
#include "api/base/number.h"
#include "api/http/routes.h"

#define FLUSH_EVERY (20 * MILLISECOND)

enum { LONGEST_REASON = 400 };

/* Writes whole lines, no more at once than a pipe keeps together, since replicas may share one.
 * Returns what could not be written. */
static Bytes write_lines(Bytes text) {
    while (text.size > 0) {
        const char *end = memrchr(text.data, '\n', size_min(text.size, PIPE_BUF));
        ssize_t written = write(STDERR_FILENO, text.data, (size_t)(end + 1 - text.data));
        if (written >= 0) {
            text = bytes_after(text, (size_t)written);
        } else if (errno == EAGAIN || errno == EINTR) {
            clock_sleep(FLUSH_EVERY);
        } else {
            break;
        }
    }
    return text;
}

static void count_dropped(Log *log, Bytes lines) {
    pthread_mutex_lock(&log->lock);
    for (size_t i = 0; i < lines.size; i++) {
        log->dropped += lines.data[i] == '\n';
    }
    pthread_mutex_unlock(&log->lock);
}

static void *write_batches(void *context) {
    Log *log = context;
    for (bool closing = false; !closing;) {
        clock_sleep(FLUSH_EVERY);
        pthread_mutex_lock(&log->lock);
        Bytes batch = {log->batches[log->filling], log->size};
        log->filling ^= 1;
        log->size = 0;
        closing = log->closing;
        pthread_mutex_unlock(&log->lock);
        count_dropped(log, write_lines(batch));
    }
    return NULL;
}

bool log_open(Log *log) {
    pthread_mutex_init(&log->lock, NULL);
    return pthread_create(&log->writer, NULL, write_batches, log) == 0;
}

void log_close(Log *log) {
    pthread_mutex_lock(&log->lock);
    log->closing = true;
    pthread_mutex_unlock(&log->lock);
    struct timespec limit;
    clock_gettime(CLOCK_REALTIME, &limit);
    limit.tv_sec++;
    if (pthread_timedjoin_np(log->writer, NULL, &limit) != 0) {
        pthread_detach(log->writer);
    }
}

/* Writes a point and three digits. */
static char *write_thousandths(char *at, int64_t value) {
    char *end = number_write(at, 1000 + value % 1000);
    *at = '.';
    return end;
}

/* gmtime_r takes a lock that all threads share, so each keeps the text of its last second. */
static char *write_time(char *at) {
    static _Thread_local time_t second;
    static _Thread_local char text[32];
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (now.tv_sec != second) {
        struct tm parts;
        second = now.tv_sec;
        strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&second, &parts));
    }
    return stpcpy(write_thousandths(stpcpy(at, text), now.tv_nsec / 1000000), "Z");
}

/* Writes the start of a text inside a JSON string. Characters that would need an escape become
 * apostrophes. */
static char *write_reason(char *at, const char *reason) {
    for (size_t i = 0; i < LONGEST_REASON && reason[i]; i++) {
        bool plain = reason[i] >= ' ' && reason[i] <= '~' && reason[i] != '"' && reason[i] != '\\';
        *at++ = (char)(plain ? reason[i] : '\'');
    }
    return at;
}

void log_request(Log *log, const LogEntry *entry) {
    char route[ROUTE_LABEL_SIZE];
    route_label(entry->route, route);
    char line[640 + LONGEST_REASON];
    char *at = write_time(stpcpy(line, "{\"time\":\""));
    at = stpcpy(stpcpy(at, "\",\"request_id\":\""), entry->id);
    at = stpcpy(stpcpy(at, "\",\"method\":\""), entry->method);
    at = stpcpy(stpcpy(at, "\",\"route\":\""), route);
    at = number_write(stpcpy(at, "\",\"status\":"), entry->status);
    at = stpcpy(stpcpy(at, ",\"outcome\":\""), entry->outcome);
    at = number_write(stpcpy(at, "\",\"bytes_in\":"), (int64_t)entry->bytes_in);
    at = number_write(stpcpy(at, ",\"bytes_out\":"), (int64_t)entry->bytes_out);
    if (entry->language) {
        at = stpcpy(stpcpy(stpcpy(at, ",\"language\":\""), entry->language), "\"");
        at += snprintf(at, 32, ",\"score\":%g", entry->score);
    }
    if (entry->reason) {
        at = stpcpy(write_reason(stpcpy(at, ",\"reason\":\""), entry->reason), "\"");
    }
    at = number_write(stpcpy(at, ",\"duration_ms\":"), entry->duration / MILLISECOND);
    at = stpcpy(write_thousandths(at, entry->duration), "}\n");
    size_t size = (size_t)(at - line);

    pthread_mutex_lock(&log->lock);
    if (log->size + size <= LOG_BATCH) {
        memcpy(log->batches[log->filling] + log->size, line, size);
        log->size += size;
    } else {
        log->dropped++;
    }
    pthread_mutex_unlock(&log->lock);
}

uint64_t log_dropped(Log *log) {
    pthread_mutex_lock(&log->lock);
    uint64_t dropped = log->dropped;
    pthread_mutex_unlock(&log->lock);
    return dropped;
}
