/* The sockets that libmicrohttpd does not make for us. A function that fails fills the fault.
 *
 * The host "localhost" means both loopback addresses, where both exist, whatever the resolver says:
 * clients differ in which they try. */
#pragma once

#include "solvers/core/fault.h"

enum { MAX_LISTENERS = 2 };

typedef struct {
    int sockets[MAX_LISTENERS];
    size_t count;
    uint16_t port;
} Listeners;

/* With port 0, the system picks one. */
bool sockets_listen(const char *host, uint16_t port, Listeners *listeners, Fault *fault);

/* Connecting, and each later send or receive, gives up after `seconds`. Returns -1 if it fails. */
int socket_connect(const char *host, uint16_t port, int seconds, Fault *fault);
