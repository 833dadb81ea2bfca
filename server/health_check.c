/* The client side of the health check, so that a container needs no curl. */
#include <sys/socket.h>
#include <unistd.h>

#include "api/base/quote.h"
#include "server/server.h"
#include "server/sockets.h"

enum { PATIENCE_SECONDS = 3 };

bool server_is_healthy(const char *host, uint16_t port, Fault *fault) {
    static const char request[] =
        "GET /health HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    if (strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0) {
        host = "localhost";
    }
    int socket = socket_connect(host, port, PATIENCE_SECONDS, fault);
    if (socket < 0) {
        return false;
    }
    char text[1024];
    ssize_t size = send(socket, request, strlen(request), MSG_NOSIGNAL) > 0
                       ? recv(socket, text, sizeof text, MSG_WAITALL)
                       : 0;
    close(socket);
    Bytes reply = {text, size > 0 ? (size_t)size : 0};
    if (!bytes_start_with(reply, "HTTP/1.1 200")) {
        return fault_set(
            fault, FAULT_USAGE, "the server on port %u is not healthy; it answered %s", port,
            reply.size ? quote(bytes_first(reply, strlen("HTTP/1.1 200"))).text : "nothing");
    }
    return true;
}
