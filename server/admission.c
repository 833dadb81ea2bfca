#include "server/admission.h"

/* Each request holds this much memory outside the budget, so small requests never wait behind large
 * ones. The allowance is enough to solve any contest input of delivery or siege. */
enum { ALLOWANCE = 256 * 1024 };

#define LOOK_EVERY (50 * MILLISECOND)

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

/* Claims the usual need for as long as that covers `bytes`, and then the most. */
static void update_claim(Admission *admission, size_t bytes) {
    MemoryNeed need = admission->need;
    size_t claim = past_allowance(bytes <= need.usual  ? need.usual
                                  : bytes <= need.most ? need.most
                                                       : bytes);
    if (claim != admission->reservation.claim) {
        budget_claim(admission->budget, &admission->reservation, claim);
    }
}

static bool expect(MemoryLimiter *limiter, MemoryNeed need, Fault *fault) {
    Admission *admission = CONTAINER_OF(limiter, Admission, limiter);
    admission->need = need;
    if (admission->reserved) {
        update_claim(admission, 0);
    }
    return fits(admission, need.least, fault);
}

static bool is_wanted(MemoryLimiter *limiter, Fault *fault) {
    Cancellation cancellation = CONTAINER_OF(limiter, Admission, limiter)->deadlines->cancellation;
    switch (cancellation) {
    case CANCELLED_BY_STOP:
        return fault_set(
            fault, FAULT_STOPPING,
            "the server stopped before this request could finish (--stop-timeout); try again");
    case CANCELLED_BY_DEADLINE:
        return fault_set(fault, FAULT_CANCELLED, "the request took longer than --request-timeout");
    case CANCELLED_BY_CLIENT:
        return fault_set(fault, FAULT_CANCELLED, "the client closed its side of the connection");
    default:
        return true;
    }
}

/* The client's own clock stops while we keep it waiting. So a request that is given memory or a
 * core late, or never, still has the time to finish its upload and read the answer. */
static int64_t stop_clock(Deadlines *deadlines) {
    int64_t time_left = deadlines->request_deadline - clock_now();
    deadlines->request_deadline = NEVER;
    return time_left;
}

/* Work that has begun is not given up, since it stands ahead of all that came later. */
bool admission_take_core(Admission *admission, Fault *fault) {
    Deadlines *deadlines = admission->deadlines;
    queue_join(admission->cores, &admission->ticket);
    int64_t time_left = stop_clock(deadlines);
    while (!(admission->has_core = queue_wait(admission->cores, &admission->ticket, LOOK_EVERY)) &&
           (admission->had_core || clock_now() < admission->wait_until) &&
           !deadlines->cancellation) {
    }
    deadlines->request_deadline = clock_now() + time_left;
    admission->had_core |= admission->has_core;
    if (admission->has_core) {
        return true;
    }
    queue_leave(admission->cores, &admission->ticket);
    if (!is_wanted(&admission->limiter, fault)) {
        return false;
    }
    return fault_set(fault, FAULT_BUSY,
                     "earlier requests held every core for as long as this one could wait "
                     "(--request-timeout); try again");
}

void admission_leave_core(Admission *admission) {
    if (admission->has_core) {
        admission->has_core = false;
        queue_leave(admission->cores, &admission->ticket);
    }
}

static BudgetAnswer wait_for_room(Admission *admission, size_t total) {
    Deadlines *deadlines = admission->deadlines;
    int64_t time_left = stop_clock(deadlines);
    BudgetAnswer answer = BUDGET_NOT_YET;
    while (answer == BUDGET_NOT_YET && clock_now() < admission->wait_until &&
           !deadlines->cancellation) {
        answer = budget_grow(admission->budget, &admission->reservation, total,
                             clock_now() + LOOK_EVERY);
        if (answer == BUDGET_NOT_YET) {
            deadlines_notice_hang_up(deadlines);
        }
    }
    deadlines->request_deadline = clock_now() + time_left;
    return answer;
}

static bool grow(MemoryLimiter *limiter, size_t bytes, Fault *fault) {
    Admission *admission = CONTAINER_OF(limiter, Admission, limiter);
    size_t total = past_allowance(bytes);
    if (total <= admission->reservation.held) {
        return true;
    }
    if (!fits(admission, bytes, fault)) {
        return false;
    }
    admission->reserved = true;
    update_claim(admission, bytes);
    BudgetAnswer answer = budget_grow(admission->budget, &admission->reservation, total, 0);
    if (answer == BUDGET_NOT_YET) {
        /* The requests that hold the memory may need this request's core to finish. */
        bool needs_core = admission->has_core;
        admission_leave_core(admission);
        answer = wait_for_room(admission, total);
        if (answer == BUDGET_GRANTED && needs_core && !admission_take_core(admission, fault)) {
            return false;
        }
    }
    if (answer == BUDGET_GRANTED || !is_wanted(limiter, fault)) {
        return answer == BUDGET_GRANTED;
    }
    return fault_set(
        fault, FAULT_BUSY,
        answer == BUDGET_REFUSED
            ? "this request and others have outgrown the memory budget together (--memory-budget); "
              "try again"
            : "other requests held the memory budget for as long as this one could wait "
              "(--memory-budget, --request-timeout); try again");
}

void admission_settle(Admission *admission) {
    if (admission->reserved) {
        budget_claim(admission->budget, &admission->reservation, 0);
    }
}

void admission_start(Admission *admission, Budget *budget, Queue *cores, Deadlines *deadlines) {
    *admission = (Admission){.limiter = {expect, grow, is_wanted},
                             .budget = budget,
                             .deadlines = deadlines,
                             .wait_until = deadlines->request_deadline,
                             .cores = cores,
                             .ticket = TICKET(deadlines->request_deadline)};
}

void admission_shrink(Admission *admission, size_t bytes) {
    size_t total = past_allowance(bytes);
    if (admission->reserved && total == 0) {
        admission->reserved = false;
        budget_release(admission->budget, &admission->reservation);
    } else if (total < admission->reservation.held) {
        budget_shrink(admission->budget, &admission->reservation, total);
    }
}
