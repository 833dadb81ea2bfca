#include "server/sockets.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "api/base/quote.h"

static bool listen_at(int socket, const struct addrinfo *address) {
    const int on = 1;
    const int off = 0;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (address->ai_family == AF_INET6) {
        setsockopt(socket, IPPROTO_IPV6, IPV6_V6ONLY, &off, sizeof off);
    }
    return bind(socket, address->ai_addr, address->ai_addrlen) == 0 &&
           listen(socket, SOMAXCONN) == 0;
}

static bool connect_to(int socket, const struct addrinfo *address, int seconds) {
    struct timeval limit = {.tv_sec = seconds};
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
    return connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

/* Tries each of the host's addresses. It listens if `seconds` is 0, and otherwise connects. */
static int open_socket(const char *host, uint16_t port, int seconds) {
    char service[8];
    snprintf(service, sizeof service, "%u", port);
    struct addrinfo *addresses = NULL;
    int status =
        getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses);
    int opened = -1;
    int error = 0;
    /* A port in use ends the search: another address would put two servers on one name. */
    for (const struct addrinfo *at = addresses; at && opened < 0 && error != EADDRINUSE;
         at = at->ai_next) {
        opened = socket(at->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
        bool ready =
            opened >= 0 && (seconds ? connect_to(opened, at, seconds) : listen_at(opened, at));
        error = ready ? 0 : errno;
        if (!ready && opened >= 0) {
            close(opened);
            opened = -1;
        }
    }
    if (addresses) {
        freeaddrinfo(addresses);
    }
    if (opened < 0) {
        fprintf(stderr, "solverd: cannot %s %s port %u: %s%s\n", seconds ? "reach" : "listen on",
                escape(bytes_of(host)).text, port, status ? gai_strerror(status) : strerror(error),
                error == EADDRINUSE ? "; choose another with --port" : "");
    }
    return opened;
}

int socket_listen(const char *host, uint16_t *port) {
    int socket = open_socket(host, *port, 0);
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } address = {0};
    socklen_t size = sizeof address;
    if (socket >= 0 && getsockname(socket, &address.any, &size) == 0) {
        *port =
            ntohs(address.any.sa_family == AF_INET6 ? address.v6.sin6_port : address.v4.sin_port);
    }
    return socket;
}

int socket_connect(const char *host, uint16_t port, int seconds) {
    return open_socket(host, port, seconds);
}
