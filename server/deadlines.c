#include "server/deadlines.h"

#include <sys/socket.h>

#define RECENT (200 * MILLISECOND)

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

void deadlines_expire(DeadlineList *list) {
    pthread_mutex_lock(&list->lock);
    int64_t now = clock_now();
    for (Deadlines *at = list->first; at; at = at->next) {
        if (now >= at->request_deadline || now >= at->idle_deadline) {
            at->expired = true;
            shutdown(at->socket, SHUT_RDWR);
        }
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
