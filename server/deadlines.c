#include "server/deadlines.h"

#include <poll.h>
#include <sys/socket.h>

#define RECENT (200 * MILLISECOND)
#define NOTICEABLE_WORK (20 * MILLISECOND)

/* A client that closes its sending side and waits for the answer looks like one that has gone. So
 * only work that has gone on for this long is cancelled for it. */
#define LONG_WORK SECOND

void deadlines_add(DeadlineList *list, Deadlines *deadlines) {
    pthread_mutex_lock(&list->lock);
    deadlines->next = list->first;
    deadlines->link = &list->first;
    if (list->first) {
        list->first->link = &deadlines->next;
    }
    list->first = deadlines;
    pthread_mutex_unlock(&list->lock);
}

void deadlines_remove(DeadlineList *list, Deadlines *deadlines) {
    pthread_mutex_lock(&list->lock);
    *deadlines->link = deadlines->next;
    if (deadlines->next) {
        deadlines->next->link = deadlines->link;
    }
    pthread_mutex_unlock(&list->lock);
}

/* The first reason stays. */
static void cancel(Deadlines *deadlines, Cancellation reason) {
    Cancellation none = NOT_CANCELLED;
    atomic_compare_exchange_strong(&deadlines->cancellation, &none, reason);
}

void deadlines_notice_hang_up(Deadlines *deadlines) {
    struct pollfd peer = {.fd = deadlines->socket, .events = POLLRDHUP};
    if (poll(&peer, 1, 0) > 0) {
        cancel(deadlines, CANCELLED_BY_CLIENT);
    }
}

static int64_t time_busy(const Deadlines *deadlines, int64_t now) {
    int64_t since = deadlines->busy_since;
    return since == 0 ? -1 : now - since;
}

static void expire(Deadlines *deadlines, int64_t now) {
    int64_t busy = time_busy(deadlines, now);
    if (busy >= LONG_WORK) {
        deadlines_notice_hang_up(deadlines);
    }
    if (!deadlines->close_at &&
        (now >= deadlines->request_deadline || now >= deadlines->idle_deadline)) {
        cancel(deadlines, CANCELLED_BY_DEADLINE);
        deadlines->close_at = busy >= NOTICEABLE_WORK ? now + TIME_TO_REFUSE : now;
    }
    if (deadlines->close_at && now >= deadlines->close_at) {
        shutdown(deadlines->socket, SHUT_RDWR);
    }
}

void deadlines_expire(DeadlineList *list) {
    pthread_mutex_lock(&list->lock);
    int64_t now = clock_now();
    for (Deadlines *at = list->first; at; at = at->next) {
        expire(at, now);
    }
    pthread_mutex_unlock(&list->lock);
}

void deadlines_cancel_all(DeadlineList *list) {
    pthread_mutex_lock(&list->lock);
    int64_t now = clock_now();
    for (Deadlines *at = list->first; at; at = at->next) {
        at->close_at = at->busy_since ? now + TIME_TO_REFUSE : now;
        cancel(at, CANCELLED_BY_STOP);
    }
    pthread_mutex_unlock(&list->lock);
}

ConnectionCounts deadlines_count(DeadlineList *list) {
    ConnectionCounts counts = {0};
    pthread_mutex_lock(&list->lock);
    int64_t now = clock_now();
    for (const Deadlines *at = list->first; at; at = at->next) {
        int64_t idle_since = at->idle_since;
        counts.connections++;
        counts.requests += idle_since == 0;
        counts.recent += idle_since != 0 && now - idle_since < RECENT;
    }
    pthread_mutex_unlock(&list->lock);
    return counts;
}
