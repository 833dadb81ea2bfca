/* Time in microseconds, on a clock that never steps. */
#pragma once

#include <stdint.h>
#include <time.h>

#define MILLISECOND INT64_C(1000)
#define SECOND (1000 * MILLISECOND)

static inline int64_t clock_read(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static inline int64_t clock_now(void) {
    return clock_read(CLOCK_MONOTONIC);
}

/* Up to 10 ms behind clock_now, and several times quicker to read. */
static inline int64_t clock_roughly_now(void) {
    return clock_read(CLOCK_MONOTONIC_COARSE);
}

static inline struct timespec clock_timespec(int64_t time) {
    return (struct timespec){time / SECOND, time % SECOND * 1000};
}

static inline void clock_sleep(int64_t duration) {
    struct timespec span = clock_timespec(duration);
    nanosleep(&span, NULL);
}
