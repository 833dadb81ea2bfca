#include "server/admission.h"

#include <poll.h>

#include "api/base/bytes.h"

/* Each request holds this much outside the budget, so small ones never wait behind large ones. It
 * is enough to solve any contest input of delivery or siege. */
enum { ALLOWANCE = 256 * 1024 };

#define LOOK_EVERY (100 * MILLISECOND)

static size_t past_allowance(size_t bytes) {
    return bytes > ALLOWANCE ? bytes - ALLOWANCE : 0;
}

static bool fits(const Admission *admission, size_t bytes, Fault *fault) {
    size_t budget = admission->budget->use.size;
    return past_allowance(bytes) <= budget ||
           fault_set(fault, FAULT_OVER_BUDGET,
                     "this request needs more memory than the server's whole budget of %zu bytes; "
                     "raise --memory-budget",
                     budget);
}

static bool expect(MemoryLimiter *limiter, size_t least, size_t most, Fault *fault) {
    Admission *admission = CONTAINER_OF(limiter, Admission, limiter);
    Reservation *reservation = &admission->reservation;
    size_t limit = reservation->held > 0 ? reservation->claim : admission->budget->use.size;
    reservation->claim = size_min(past_allowance(most), limit);
    return fits(admission, least, fault);
}

static bool has_hung_up(int socket) {
    struct pollfd peer = {.fd = socket, .events = POLLRDHUP};
    return poll(&peer, 1, 0) > 0;
}

/* The client's own clock stops while we keep it waiting. So a request that is given memory late, or
 * none, still has the time to finish its upload and read the answer. */
static bool wait_for_room(Admission *admission, size_t total) {
    Deadlines *deadlines = admission->deadlines;
    int64_t give_up = admission->wait_until;
    int64_t time_left = deadlines->request_deadline - clock_now();
    deadlines->request_deadline = NEVER;
    bool granted = false;
    while (!granted && clock_now() < give_up && !has_hung_up(deadlines->socket)) {
        int64_t next_look = clock_now() + LOOK_EVERY;
        granted = budget_grow(admission->budget, &admission->reservation, total,
                              next_look < give_up ? next_look : give_up);
    }
    deadlines->request_deadline = clock_now() + time_left;
    return granted;
}

static bool grow(MemoryLimiter *limiter, size_t bytes, Fault *fault) {
    Admission *admission = CONTAINER_OF(limiter, Admission, limiter);
    Reservation *reservation = &admission->reservation;
    size_t total = past_allowance(bytes);
    if (total <= reservation->held) {
        return true;
    }
    if (!fits(admission, bytes, fault)) {
        return false;
    }
    admission->reserved = true;
    /* A request that outgrows its claim must not wait, or two such could wait for each other. */
    return budget_grow(admission->budget, reservation, total, 0) ||
           (total <= reservation->claim && wait_for_room(admission, total)) ||
           fault_set(fault, FAULT_BUSY,
                     "other requests held the memory budget for as long as this one could wait "
                     "(--memory-budget, --request-timeout); try again");
}

void admission_start(Admission *admission, Budget *budget, Deadlines *deadlines) {
    *admission = (Admission){.limiter = {expect, grow},
                             .budget = budget,
                             .deadlines = deadlines,
                             .wait_until = deadlines->request_deadline};
}

void admission_release(Admission *admission) {
    if (admission->reserved) {
        admission->reserved = false;
        budget_release(admission->budget, &admission->reservation);
    }
}
