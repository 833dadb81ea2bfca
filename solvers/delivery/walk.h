/* Follows the route a move at a time, in O((people + moves) log people) whatever the distances. */
#pragma once

#include "solvers/delivery/passes.h"

typedef struct {
    int64_t time;
    int32_t passes;
} Service;

typedef struct {
    const Delivery *delivery;
    Passes rows, columns;
    Robot robot;
    size_t moves_made;
    size_t served;     /* everyone before this index has been served */
    Service *services; /* one for each person who has been served */
} Walk;

MUST_USE bool walk_start(Walk *walk, const Delivery *delivery, Memory *memory, Fault *fault);

/* Makes the next move. Returns false when there is none. */
bool walk_move(Walk *walk);

/* Arrivals at a person before they were served, or so far if they have not been. */
int32_t walk_passes(const Walk *walk, size_t person);

/* For a person who has been served: how long after the deadline, or 0. */
int64_t walk_lateness(const Walk *walk, size_t person);

int64_t walk_dissatisfaction(const Walk *walk, size_t person);
