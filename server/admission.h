/* Holds one request's Memory to the server's budget, and makes it wait when there is no room. Heavy
 * work also waits for a core, so that in a rush some requests finish in time and not none. */
#pragma once

#include "server/budget.h"
#include "server/deadlines.h"
#include "server/queue.h"
#include "solvers/core/memory.h"

typedef struct {
    MemoryLimiter limiter; /* for the request's Memory */
    Budget *budget;
    Deadlines *deadlines;
    int64_t wait_until; /* the request waits for memory no later than this */
    MemoryNeed need;
    Reservation reservation;
    bool reserved; /* the budget knows of the reservation */
    Queue *cores;
    Ticket ticket;
    bool has_core, had_core;
} Admission;

void admission_start(Admission *admission, Budget *budget, Queue *cores, Deadlines *deadlines);

/* A request has a core only while it works on bytes that have come, so a slow client holds none.
 * False, with the fault filled, if it cannot wait any longer. */
MUST_USE bool admission_take_core(Admission *admission, Fault *fault);
void admission_leave_core(Admission *admission);

/* Call when the request will take no more memory. */
void admission_settle(Admission *admission);

/* Gives back all that is over `bytes`, which the request still holds. */
void admission_shrink(Admission *admission, size_t bytes);
