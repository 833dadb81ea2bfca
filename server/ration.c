#include <poll.h>

#include "server/call.h"

/* Each request holds this much outside the budget, so small ones never wait behind large ones. It
 * is enough to solve any contest input of delivery or siege. */
enum { ALLOWANCE = 256 * 1024 };

#define LOOK_EVERY (100 * MILLISECOND)

static size_t past_allowance(size_t bytes) {
    return bytes > ALLOWANCE ? bytes - ALLOWANCE : 0;
}

static bool fits(const Connection *connection, size_t bytes, Fault *fault) {
    size_t budget = connection->server->settings->memory_budget;
    return past_allowance(bytes) <= budget ||
           fault_set(fault, FAULT_OVER_BUDGET,
                     "this request needs more memory than the server's whole budget of %zu bytes; "
                     "raise --memory-budget",
                     budget);
}

static bool expect(void *context, size_t least, size_t most, Fault *fault) {
    Connection *connection = context;
    Share *share = &connection->call.share;
    size_t limit = share->held > 0 ? share->claim : connection->server->settings->memory_budget;
    share->claim = size_min(past_allowance(most), limit);
    return fits(connection, least, fault);
}

static bool has_hung_up(int socket) {
    struct pollfd peer = {.fd = socket, .events = POLLRDHUP};
    return poll(&peer, 1, 0) > 0;
}

/* The client's own clock stops while we keep it waiting. So a request that is given memory late, or
 * none, still has the time to finish its upload and read the answer. */
static bool wait_for_room(Connection *connection, size_t total) {
    Server *server = connection->server;
    Watched *watched = &connection->watched;
    int64_t give_up = connection->call.started + server->settings->request_timeout * SECOND;
    int64_t time_left = watched->deadline - clock_now();
    watched->deadline = NEVER;
    bool granted = false;
    while (!granted && clock_now() < give_up && !has_hung_up(watched->socket)) {
        int64_t next_look = clock_now() + LOOK_EVERY;
        granted = budget_grow(&server->budget, &connection->call.share, total,
                              next_look < give_up ? next_look : give_up);
    }
    watched->deadline = clock_now() + time_left;
    return granted;
}

static bool grow(void *context, size_t bytes, Fault *fault) {
    Connection *connection = context;
    Share *share = &connection->call.share;
    size_t total = past_allowance(bytes);
    if (total <= share->held) {
        return true;
    }
    if (!fits(connection, bytes, fault)) {
        return false;
    }
    connection->call.rationed = true;
    /* A request that outgrows its claim must not wait, or two such could wait for each other. */
    return budget_grow(&connection->server->budget, share, total, 0) ||
           (total <= share->claim && wait_for_room(connection, total)) ||
           fault_set(fault, FAULT_BUSY,
                     "other requests held the memory budget for as long as this one could wait "
                     "(--memory-budget, --request-timeout); try again");
}

Gate ration_gate(Connection *connection) {
    return (Gate){expect, grow, connection};
}

void ration_release(Connection *connection) {
    if (connection->call.rationed) {
        connection->call.rationed = false;
        budget_release(&connection->server->budget, &connection->call.share);
    }
}
