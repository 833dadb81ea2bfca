#include "server/watch.h"

#include <sys/socket.h>

#include "server/clock.h"

#define RECENT (200 * MILLISECOND)

void watch_add(Watch *watch, Watched *connection) {
    pthread_mutex_lock(&watch->lock);
    connection->next = watch->first;
    connection->link = &watch->first;
    if (watch->first) {
        watch->first->link = &connection->next;
    }
    watch->first = connection;
    pthread_mutex_unlock(&watch->lock);
}

void watch_remove(Watch *watch, Watched *connection) {
    pthread_mutex_lock(&watch->lock);
    *connection->link = connection->next;
    if (connection->next) {
        connection->next->link = connection->link;
    }
    pthread_mutex_unlock(&watch->lock);
}

Census watch_patrol(Watch *watch) {
    Census census = {0};
    pthread_mutex_lock(&watch->lock);
    int64_t now = clock_now();
    for (Watched *connection = watch->first; connection; connection = connection->next) {
        if (now >= connection->deadline || now >= connection->hear_by) {
            connection->expired = true;
            shutdown(connection->socket, SHUT_RDWR);
        }
        int64_t idle_since = connection->idle_since;
        census.connections++;
        census.requests += idle_since == 0;
        census.recent += idle_since != 0 && now - idle_since < RECENT;
    }
    pthread_mutex_unlock(&watch->lock);
    return census;
}
