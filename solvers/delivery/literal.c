/* Looks at every person on every move, in the order that the robot would come to them. */
#include "solvers/delivery/literal.h"

#include <stdlib.h>

#include "solvers/delivery/causes.h"
#include "solvers/delivery/instance.h"

enum { X, Y, AXES };

typedef struct {
    int32_t at[AXES], deadline;
    size_t turn; /* how many are served before them */
    bool served;
    int64_t served_at, passes;
    size_t passed_on; /* the number of the latest move that passed them, from 1 */
} Customer;

/* For sorting people. */
typedef struct {
    int32_t key;
    Customer *customer;
} Entry;

typedef struct {
    size_t cause;
    size_t count, served;
    Customer *customers;
    Entry *by_axis[AXES], *by_turn;
    int64_t at[AXES], time; /* at the start of the current move */

    size_t move; /* its number, from 1 */
    int axis, sign;
    int64_t distance;
    size_t served_before_move;
} Trip;

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key)
                            : (a->customer > b->customer) - (a->customer < b->customer);
}

static bool start_trip(Trip *trip, const Person *people, Memory *memory, Fault *fault) {
    size_t count = trip->count;
    trip->customers = memory_take(memory, count, sizeof(Customer), fault);
    Entry *entries = trip->customers ? memory_take(memory, 3 * count, sizeof(Entry), fault) : NULL;
    if (!entries) {
        return false;
    }
    trip->by_axis[X] = entries;
    trip->by_axis[Y] = entries + count;
    trip->by_turn = entries + 2 * count;
    for (size_t i = 0; i < count; i++) {
        Customer *customer = &trip->customers[i];
        *customer = (Customer){.at = {people[i].x, people[i].y}, .deadline = people[i].deadline};
        trip->by_axis[X][i] = (Entry){people[i].x, customer};
        trip->by_axis[Y][i] = (Entry){people[i].y, customer};
        trip->by_turn[i] =
            (Entry){trip->cause == SERVES_BY_DEADLINE ? people[i].deadline : 0, customer};
    }
    for (size_t list = 0; list < 3; list++) {
        qsort(entries + list * count, count, sizeof(Entry), compare_entries);
    }
    for (size_t turn = 0; turn < count; turn++) {
        trip->by_turn[turn].customer->turn = turn;
    }
    return true;
}

/* Whether the move reaches a point on its line that lies this many units ahead of its start. */
static bool reaches(const Trip *trip, int64_t ahead) {
    int64_t distance = trip->distance;
    switch (trip->cause) {
    case CORNER_COUNTS_TWICE:
        return ahead >= 0 && ahead <= distance;
    case MOVE_STOPS_SHORT:
        return ahead > 0 && ahead < distance;
    case LAST_POINT_MISSED:
        return ahead >= 0 && ahead < distance;
    case MOVE_GOES_ONE_TOO_FAR:
        return ahead > 0 && ahead <= distance + 1;
    case ONLY_MOVE_ENDS:
        return ahead == distance;
    case ONLY_EAST_AND_NORTH:
        return ahead > 0 && ahead <= distance && trip->sign > 0;
    case REACHES_BEHIND:
        return ahead != 0 && llabs(ahead) <= distance;
    default:
        return ahead > 0 && ahead <= distance;
    }
}

static int64_t time_of_arrival(const Trip *trip, int64_t ahead) {
    switch (trip->cause) {
    case TIME_OF_MOVE_END:
        return trip->time + trip->distance;
    case TIME_OF_MOVE_START:
        return trip->time;
    case TIME_ONE_TOO_LATE:
        return trip->time + ahead + 1;
    case TIME_ONE_TOO_EARLY:
        return trip->time + ahead - 1;
    case TIME_RESTARTS_EACH_MOVE:
        return ahead;
    case TIME_COUNTS_MOVES:
        return (int64_t)trip->move;
    case TIME_FROM_FAR_END:
        return trip->time + (trip->sign > 0 ? ahead : trip->distance - ahead);
    case SERVICE_TAKES_TIME:
        return trip->time + ahead + (int64_t)trip->served;
    case PAUSE_BETWEEN_MOVES:
        return trip->time + ahead + (int64_t)trip->move - 1;
    default:
        return trip->time + llabs(ahead);
    }
}

static void serve(Trip *trip, Customer *customer, int64_t time) {
    customer->served = true;
    customer->served_at = time;
    customer->passes += trip->cause == SERVICE_IS_A_PASS;
    trip->served++;
    for (size_t i = trip->served; trip->cause == PASSES_RESET_AT_SERVICE && i < trip->count; i++) {
        trip->customers[i].passes = 0;
    }
}

static void pass(const Trip *trip, Customer *customer, bool at_move_end) {
    size_t cause = trip->cause;
    if (cause != PASSES_NOT_COUNTED &&
        cause != (at_move_end ? NO_PASSES_AT_MOVE_ENDS : PASSES_ONLY_AT_MOVE_ENDS)) {
        customer->passes = cause == PASSES_AT_MOST_ONE ? 1 : customer->passes + 1;
    }
    customer->passed_on = trip->move;
}

static void arrive(Trip *trip, Customer *customer, int64_t ahead) {
    size_t cause = trip->cause;
    bool has_served = trip->served > trip->served_before_move;
    bool is_next = customer->turn == trip->served || cause == SERVES_IN_ANY_ORDER;
    if (customer->served || (has_served && cause == MOVE_ENDS_AT_SERVICE)) {
        customer->passes += cause == PASSES_AFTER_SERVICE;
    } else if (!is_next || (has_served && cause == ONE_SERVED_PER_MOVE)) {
        pass(trip, customer, ahead == trip->distance);
    } else {
        int64_t time = time_of_arrival(trip, ahead);
        serve(trip, customer, time);
        while (cause == SERVES_BEHIND_ON_THE_MOVE && trip->served < trip->count &&
               trip->customers[trip->served].passed_on == trip->move) {
            serve(trip, &trip->customers[trip->served], time);
        }
    }
}

static void visit_people(Trip *trip) {
    size_t cause = trip->cause;
    int axis = trip->axis;
    const Entry *order = cause == MOVE_IN_LIST_ORDER ? trip->by_turn : trip->by_axis[axis];
    bool rising =
        trip->sign > 0 || cause == MOVE_IN_LIST_ORDER || cause == MOVE_IN_COORDINATE_ORDER;
    trip->served_before_move = trip->served;
    for (size_t i = 0; i < trip->count; i++) {
        Customer *customer = order[rising ? i : trip->count - 1 - i].customer;
        if (customer->at[!axis] == trip->at[!axis] || cause == LINE_NOT_CHECKED) {
            int64_t ahead = (customer->at[axis] - trip->at[axis]) * trip->sign;
            if (reaches(trip, ahead)) {
                arrive(trip, customer, ahead);
            }
        }
    }
    if (cause == NO_PASSES_ON_SERVING_MOVE && trip->served > trip->served_before_move) {
        for (size_t i = 0; i < trip->count; i++) {
            trip->customers[i].passes -= trip->customers[i].passed_on == trip->move;
        }
    }
}

/* Returns false if the robot gives up. */
static bool make_move(Trip *trip, Move move) {
    size_t cause = trip->cause;
    bool level = move.direction == EAST || move.direction == WEST;
    bool rising = move.direction == EAST || move.direction == NORTH;
    trip->move++;
    trip->axis = level != (cause == X_AND_Y_SWAPPED) ? X : Y;
    trip->sign = rising != (cause == (level ? EAST_IS_LEFT : NORTH_IS_DOWN)) ? 1 : -1;
    trip->distance = move.distance;
    visit_people(trip);

    int64_t *at = &trip->at[trip->axis];
    *at += trip->sign * trip->distance;
    trip->time += trip->distance;
    bool outside = llabs(*at) > DELIVERY_MAX_COORDINATE;
    if (outside && cause == CLAMPED_TO_THE_BOUND) {
        *at = trip->sign * DELIVERY_MAX_COORDINATE;
    }
    return !(outside && cause == STOPS_AT_THE_BOUND);
}

static int64_t late_result(size_t cause, int64_t passes, int64_t lateness, int64_t time) {
    switch (cause) {
    case NO_PLUS_ONE:
        return passes * lateness;
    case LATENESS_ADDED:
        return passes + lateness;
    case LATENESS_ALONE:
        return lateness;
    case TIME_FOR_LATENESS:
        return (passes + 1) * time;
    case EARLY_IS_LATE:
        return (passes + 1) * llabs(lateness);
    case PRODUCT_IN_32_BITS:
        return (int32_t)((passes + 1) * lateness);
    case PRODUCT_IN_UNSIGNED_32_BITS:
        return (uint32_t)((passes + 1) * lateness);
    default:
        return (passes + 1) * lateness;
    }
}

static int64_t result(const Trip *trip, const Customer *customer) {
    size_t cause = trip->cause;
    int64_t passes = customer->passes;
    if (!customer->served && cause != UNSERVED_SERVED_AT_END) {
        bool prints_passes =
            cause == UNSERVED_PRINTS_PASSES || (cause == ONLY_UNREACHED_ARE_UNSERVED && passes > 0);
        return prints_passes ? passes : cause == UNSERVED_IS_ZERO ? 0 : -1;
    }
    int64_t time = customer->served ? customer->served_at : trip->time;
    int64_t lateness = time - customer->deadline;
    if (lateness > 0 || cause == ALWAYS_LATE_FORMULA ||
        cause == (lateness == 0 ? DEADLINE_IS_LATE : EARLY_IS_LATE)) {
        return late_result(cause, passes, lateness, time);
    }
    if (cause == ZERO_IS_UNSERVED && passes == 0) {
        return -1;
    }
    return cause == ON_TIME_IS_ZERO ? 0 : passes + (cause == ON_TIME_PLUS_ONE);
}

static bool solve(const void *instance, size_t cause, ValueSink *output, Memory *memory,
                  Fault *fault) {
    const Delivery *delivery = instance;
    Trip trip = {.cause = cause, .count = delivery->people.count};
    if (!start_trip(&trip, delivery->people.items, memory, fault)) {
        return false;
    }
    const Move *moves = delivery->moves.items;
    while (trip.move + (cause == LAST_MOVE_SKIPPED) < delivery->moves.count &&
           make_move(&trip, moves[trip.move])) {
    }
    for (size_t i = 0; i < trip.count; i++) {
        if (trip.customers[i].served || cause != UNSERVED_LEFT_OUT) {
            output->put(output, result(&trip, &trip.customers[i]));
        }
    }
    return true;
}

static uint64_t cost(const void *instance, bool one_value) {
    (void)one_value;
    const Delivery *delivery = instance;
    /* Each count is raised for the work that is done once for each item of the other list. */
    return (uint64_t)(delivery->people.count + 4) * (delivery->moves.count + 200);
}

const LiteralSolver delivery_literal = {delivery_causes, DELIVERY_CAUSES, solve, cost,
                                        .record_bytes = sizeof(Customer) + 3 * sizeof(Entry)};
