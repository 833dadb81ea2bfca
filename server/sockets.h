/* The two sockets that libmicrohttpd does not make for us. Both functions return -1 after one line
 * on stderr. */
#pragma once

#include <stdint.h>

/* If `*port` is 0, it is set to the port that the system picked. */
int socket_listen(const char *host, uint16_t *port);

/* Connecting, and each later send or receive, gives up after `seconds`. */
int socket_connect(const char *host, uint16_t port, int seconds);
