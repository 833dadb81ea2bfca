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

typedef struct {
    int socket;        /* or -1 */
    int error, lookup; /* an errno, and a status of getaddrinfo */
} Opened;

/* Tries each of the host's addresses. The socket listens if `seconds` is 0, and otherwise
 * connects. */
static Opened open_socket(const char *host, uint16_t port, int seconds) {
    char service[8];
    snprintf(service, sizeof service, "%u", port);
    struct addrinfo *addresses = NULL;
    Opened opened = {.socket = -1};
    opened.lookup =
        getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses);
    /* A port in use ends the search: another address would put two servers on one name. */
    for (const struct addrinfo *at = addresses;
         at && opened.socket < 0 && opened.error != EADDRINUSE; at = at->ai_next) {
        int made = socket(at->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
        if (made >= 0 && (seconds ? connect_to(made, at, seconds) : listen_at(made, at))) {
            opened = (Opened){made};
            continue;
        }
        opened.error = errno;
        if (made >= 0) {
            close(made);
        }
    }
    if (addresses) {
        freeaddrinfo(addresses);
    }
    return opened;
}

static void refuse(const char *action, const char *host, uint16_t port, Opened opened,
                   Fault *fault) {
    fault_set(fault, FAULT_USAGE, "cannot %s %s port %u: %s%s", action, escape(bytes_of(host)).text,
              port, opened.lookup ? gai_strerror(opened.lookup) : strerror(opened.error),
              opened.error == EADDRINUSE ? "; choose another with --port" : "");
}

static Opened add_listener(Listeners *listeners, const char *host) {
    Opened opened = open_socket(host, listeners->port, 0);
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } address = {0};
    socklen_t size = sizeof address;
    if (opened.socket >= 0 && getsockname(opened.socket, &address.any, &size) == 0) {
        listeners->port =
            ntohs(address.any.sa_family == AF_INET6 ? address.v6.sin6_port : address.v4.sin_port);
        listeners->sockets[listeners->count++] = opened.socket;
    }
    return opened;
}

static bool is_localhost(const char *host) {
    return strcasecmp(host, "localhost") == 0;
}

bool sockets_listen(const char *host, uint16_t port, Listeners *listeners, Fault *fault) {
    *listeners = (Listeners){.port = port};
    const char *first_host = is_localhost(host) ? "127.0.0.1" : host;
    Opened first = add_listener(listeners, first_host);
    if (is_localhost(host) && first.error != EADDRINUSE) {
        /* A machine with no IPv6 is no news, but another program on that port is worth a line. */
        Opened second = add_listener(listeners, "::1");
        if (second.error == EADDRINUSE) {
            refuse("also listen on", "::1", listeners->port, second, fault);
        }
    }
    if (listeners->count == 0) {
        refuse("listen on", first_host, port, first, fault);
    }
    return listeners->count > 0;
}

int socket_connect(const char *host, uint16_t port, int seconds, Fault *fault) {
    Opened opened = open_socket(is_localhost(host) ? "127.0.0.1" : host, port, seconds);
    int socket = opened.socket < 0 && is_localhost(host) ? open_socket("::1", port, seconds).socket
                                                         : opened.socket;
    if (socket < 0) {
        refuse("reach", host, port, opened, fault);
    }
    return socket;
}
