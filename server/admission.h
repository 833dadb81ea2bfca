/* Holds one request's Memory to the server's budget, and makes it wait when there is no room. */
#pragma once

#include "server/budget.h"
#include "server/deadlines.h"
#include "solvers/core/memory.h"

typedef struct {
    MemoryLimiter limiter; /* for the request's Memory */
    Budget *budget;
    Deadlines *deadlines;
    int64_t wait_until; /* the request waits for memory no later than this */
    MemoryNeed need;
    Reservation reservation;
    bool reserved; /* the budget knows of the reservation */
} Admission;

void admission_start(Admission *admission, Budget *budget, Deadlines *deadlines);

/* Call when the request will take no more memory. */
void admission_settle(Admission *admission);

/* Call when the request has freed its memory. */
void admission_release(Admission *admission);
