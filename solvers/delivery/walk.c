#include "solvers/delivery/walk.h"

/* A move seen along its own axis. A move does not reach `start`, because the move before has
 * reached that point. */
typedef struct {
    bool by_rows;
    int64_t line, start, sign;
} Leg;

bool walk_start(Walk *walk, const Delivery *delivery, Memory *memory, Fault *fault) {
    *walk = (Walk){.delivery = delivery};
    walk->services = memory_take(memory, delivery->people.count, sizeof(Service), fault);
    return walk->services && passes_create(&walk->rows, &delivery->people, true, memory, fault) &&
           passes_create(&walk->columns, &delivery->people, false, memory, fault);
}

/* Serves people for as long as the next one stands further along this move. */
static void serve_along(Walk *walk, Leg leg, int32_t distance) {
    const Person *people = walk->delivery->people.items;
    int64_t travelled = 0;
    while (walk->served < walk->delivery->people.count) {
        const Person *person = &people[walk->served];
        int64_t line = leg.by_rows ? person->y : person->x;
        int64_t ahead = ((leg.by_rows ? person->x : person->y) - leg.start) * leg.sign;
        if (line != leg.line || ahead <= travelled || ahead > distance) {
            return;
        }
        travelled = ahead;
        walk->services[walk->served] =
            (Service){walk->robot.time + ahead, walk_passes(walk, walk->served)};
        walk->served++;
    }
}

bool walk_move(Walk *walk) {
    if (walk->moves_made == walk->delivery->moves.count) {
        return false;
    }
    const Move *moves = walk->delivery->moves.items;
    Move move = moves[walk->moves_made++];
    bool by_rows = move.direction == EAST || move.direction == WEST;
    Leg leg = {.by_rows = by_rows,
               .line = by_rows ? walk->robot.y : walk->robot.x,
               .start = by_rows ? walk->robot.x : walk->robot.y,
               .sign = move.direction == NORTH || move.direction == EAST ? 1 : -1};

    /* A move reaches a point at most once, so it is never a pass for someone whom it serves. */
    serve_along(walk, leg, move.distance);
    int64_t low = leg.sign > 0 ? leg.start + 1 : leg.start - move.distance;
    passes_add(by_rows ? &walk->rows : &walk->columns, leg.line, low, low + move.distance - 1);
    walk->robot = robot_after(walk->robot, move);
    return true;
}

int32_t walk_passes(const Walk *walk, size_t person) {
    if (person < walk->served) {
        return walk->services[person].passes;
    }
    return passes_of(&walk->rows, person) + passes_of(&walk->columns, person);
}

int64_t walk_lateness(const Walk *walk, size_t person) {
    const Person *people = walk->delivery->people.items;
    int64_t lateness = walk->services[person].time - people[person].deadline;
    return lateness > 0 ? lateness : 0;
}

int64_t walk_dissatisfaction(const Walk *walk, size_t person) {
    if (person >= walk->served) {
        return -1;
    }
    int64_t passes = walk_passes(walk, person);
    int64_t lateness = walk_lateness(walk, person);
    return lateness == 0 ? passes : (passes + 1) * lateness;
}
