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
    int64_t first_reached_at, served_at, passes;
    size_t passed_on; /* the number of the latest move that passed them, from 1 */
} Customer;

/* For sorting people. */
typedef struct {
    int32_t key;
    Customer *customer;
} Entry;

typedef struct {
    Causes causes;
    size_t count, served;
    Customer *customers;
    Entry *by_axis[AXES], *by_turn;
    int64_t at[AXES], time; /* at the start of the current move */
    int64_t passes, last_service;

    size_t move; /* its number, from 1 */
    int axis, sign;
    int64_t distance;
    size_t served_before_move;
    int64_t passes_before_move;
} Trip;

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key)
                            : (a->customer > b->customer) - (a->customer < b->customer);
}

static int32_t narrowed(const Trip *trip, size_t cause, int32_t value) {
    return has(trip->causes, cause) ? (int16_t)value : value;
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
        *customer = (Customer){.at = {narrowed(trip, COORDINATES_IN_16_BITS, people[i].x),
                                      narrowed(trip, COORDINATES_IN_16_BITS, people[i].y)},
                               .deadline = narrowed(trip, DEADLINE_IN_16_BITS, people[i].deadline)};
        trip->by_axis[X][i] = (Entry){customer->at[X], customer};
        trip->by_axis[Y][i] = (Entry){customer->at[Y], customer};
        trip->by_turn[i] =
            (Entry){has(trip->causes, SERVES_BY_DEADLINE) ? people[i].deadline : 0, customer};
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
    switch (cause_among(trip->causes, CORNER_COUNTS_TWICE, REACHES_BEHIND)) {
    case CORNER_COUNTS_TWICE:
        return ahead >= 0 && ahead <= distance;
    case MOVE_STOPS_SHORT:
        return ahead > 0 && ahead < distance;
    case LAST_POINT_MISSED:
        return ahead >= 0 && ahead < distance;
    case MOVE_GOES_ONE_TOO_FAR:
        return ahead > 0 && ahead <= distance + 1;
    case LOW_END_LEFT_OUT:
        return ahead >= 0 && ahead <= distance && ahead != (trip->sign > 0 ? 0 : distance);
    case HIGH_END_LEFT_OUT:
        return ahead >= 0 && ahead <= distance && ahead != (trip->sign > 0 ? distance : 0);
    case MOVE_HAS_NO_END:
        return ahead > 0;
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

static int64_t time_of_arrival(const Trip *trip, const Customer *customer, int64_t ahead) {
    switch (cause_among(trip->causes, TIME_OF_MOVE_END, PAUSE_BETWEEN_MOVES)) {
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
    case TIME_RUNS_BACKWARDS:
        return trip->time + ahead * trip->sign;
    case TIME_FROM_THE_ORIGIN:
        return llabs(customer->at[X]) + llabs(customer->at[Y]);
    case PASSING_TAKES_TIME:
        return trip->time + ahead + trip->passes;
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
    customer->served_at = has(trip->causes, TIME_OF_FIRST_ARRIVAL)      ? customer->first_reached_at
                          : has(trip->causes, TIME_RESTARTS_AT_SERVICE) ? time - trip->last_service
                                                                        : time;
    trip->last_service = time;
    customer->passes = has(trip->causes, PASSES_SHARED) ? trip->passes : customer->passes;
    customer->passes += has(trip->causes, SERVICE_IS_A_PASS);
    trip->served++;
    for (size_t i = trip->served; has(trip->causes, PASSES_RESET_AT_SERVICE) && i < trip->count;
         i++) {
        trip->customers[i].passes = 0;
    }
}

static void pass(Trip *trip, Customer *customer, bool at_move_end) {
    Causes causes = trip->causes;
    if (!has(causes, PASSES_NOT_COUNTED) &&
        !has(causes, at_move_end ? NO_PASSES_AT_MOVE_ENDS : PASSES_ONLY_AT_MOVE_ENDS)) {
        Customer *passed =
            has(causes, PASS_GOES_TO_THE_NEXT) ? &trip->customers[trip->served] : customer;
        passed->passes = has(causes, PASSES_AT_MOST_ONE) ? 1 : passed->passes + 1;
    }
    customer->passed_on = trip->move;
    trip->passes++;
}

static bool is_overlooked(const Trip *trip, const Customer *customer) {
    Causes causes = trip->causes;
    return (has(causes, NEGATIVE_PLACES_MISSED) && (customer->at[X] < 0 || customer->at[Y] < 0)) ||
           (has(causes, LAST_PERSON_MISSED) && customer == &trip->customers[trip->count - 1]) ||
           (has(causes, ONE_REACHED_PER_MOVE) &&
            (trip->served > trip->served_before_move || trip->passes > trip->passes_before_move));
}

static void arrive(Trip *trip, Customer *customer, int64_t ahead) {
    Causes causes = trip->causes;
    bool has_served = trip->served > trip->served_before_move;
    bool is_next = customer->turn == trip->served || has(causes, SERVES_IN_ANY_ORDER);
    int64_t time = time_of_arrival(trip, customer, ahead);
    customer->first_reached_at = customer->passed_on ? customer->first_reached_at : time;
    customer->served_at = has(causes, TIME_OF_LAST_ARRIVAL) ? time : customer->served_at;
    if (customer->served || (has_served && has(causes, MOVE_ENDS_AT_SERVICE))) {
        customer->passes += has(causes, PASSES_AFTER_SERVICE);
    } else if (!is_next || (has_served && has(causes, ONE_SERVED_PER_MOVE))) {
        pass(trip, customer, ahead == trip->distance);
    } else {
        serve(trip, customer, time);
        while (has(causes, SERVES_BEHIND_ON_THE_MOVE) && trip->served < trip->count &&
               trip->customers[trip->served].passed_on == trip->move) {
            serve(trip, &trip->customers[trip->served], time);
        }
    }
}

static void visit_people(Trip *trip) {
    Causes causes = trip->causes;
    int axis = trip->axis;
    const Entry *order = has(causes, MOVE_IN_LIST_ORDER) ? trip->by_turn : trip->by_axis[axis];
    bool rising =
        trip->sign > 0 || has(causes, MOVE_IN_LIST_ORDER) || has(causes, MOVE_IN_COORDINATE_ORDER);
    trip->served_before_move = trip->served;
    trip->passes_before_move = trip->passes;
    bool on_any_line = has(causes, LINE_NOT_CHECKED);
    for (size_t i = 0; i < trip->count; i++) {
        Customer *customer =
            order[rising != has(causes, MOVE_IN_REVERSE_ORDER) ? i : trip->count - 1 - i].customer;
        if (customer->at[!axis] == trip->at[!axis] || on_any_line) {
            int64_t ahead = (customer->at[axis] - trip->at[axis]) * trip->sign;
            if (reaches(trip, ahead) && !is_overlooked(trip, customer)) {
                arrive(trip, customer, ahead);
            }
        }
    }
    if (has(causes, NO_PASSES_ON_SERVING_MOVE) && trip->served > trip->served_before_move) {
        for (size_t i = 0; i < trip->count; i++) {
            trip->customers[i].passes -= trip->customers[i].passed_on == trip->move;
        }
    }
}

/* Returns false if the robot gives up. */
static bool make_move(Trip *trip, Move move) {
    Causes causes = trip->causes;
    bool level = move.direction == EAST || move.direction == WEST;
    bool rising = move.direction == EAST || move.direction == NORTH ||
                  has(causes, level ? WEST_IS_EAST : SOUTH_IS_NORTH);
    trip->move++;
    trip->axis = level != has(causes, X_AND_Y_SWAPPED) ? X : Y;
    trip->sign = rising != has(causes, level ? EAST_IS_LEFT : NORTH_IS_DOWN) ? 1 : -1;
    trip->distance = narrowed(trip, DISTANCE_IN_16_BITS, move.distance);
    visit_people(trip);

    int64_t *at = &trip->at[trip->axis];
    *at += has(causes, MOVES_START_AT_THE_ORIGIN) ? 0 : trip->sign * trip->distance;
    trip->time += trip->distance;
    bool outside = llabs(*at) > DELIVERY_MAX_COORDINATE;
    if (outside && has(causes, CLAMPED_TO_THE_BOUND)) {
        *at = trip->sign * DELIVERY_MAX_COORDINATE;
    }
    return !(outside && has(causes, STOPS_AT_THE_BOUND));
}

/* With scanf("%c %d"), every other read takes a line's end for the direction, fails on the letter
 * after it, and leaves the distance as it was. */
static void follow_route(Trip *trip, const Move *moves, size_t count) {
    Causes causes = trip->causes;
    size_t slip = cause_among(causes, LINE_END_READ_AS_DIRECTION, LINE_END_GOES_WEST);
    size_t end = slip != NO_CAUSE ? count / 2 : count - has(causes, LAST_MOVE_SKIPPED);
    for (size_t i = has(causes, FIRST_MOVE_SKIPPED); i < end && make_move(trip, moves[i]); i++) {
        if (slip == LINE_END_TAKES_TIME) {
            trip->time += moves[i].distance;
        } else if (slip != NO_CAUSE && slip >= LINE_END_GOES_NORTH && 2 * i + 2 < count) {
            make_move(trip,
                      (Move){(int32_t)(NORTH + slip - LINE_END_GOES_NORTH), moves[i].distance});
        }
    }
}

static int64_t late_result(Causes causes, int64_t passes, int64_t lateness, int64_t time) {
    switch (cause_among(causes, NO_PLUS_ONE, DEADLINES_IGNORED)) {
    case NO_PLUS_ONE:
        return passes * lateness;
    case LATENESS_ADDED:
        return passes + lateness;
    case LATENESS_ALONE:
        return lateness;
    case TIME_FOR_LATENESS:
        return (passes + 1) * time;
    case LATENESS_LACKS_PARENTHESES:
        return (passes + 1) * time - (time - lateness);
    case LATENESS_BACKWARDS:
        return (passes + 1) * -lateness;
    case LATENESS_PLUS_ONE:
        return (passes + 1) * (lateness + 1);
    case ONE_ADDED_TO_PRODUCT:
        return passes * lateness + 1;
    case LATE_IS_UNSERVED:
        return -1;
    case DEADLINES_IGNORED:
        return passes;
    default:
        return (passes + 1) * (has(causes, EARLY_IS_LATE) ? llabs(lateness) : lateness);
    }
}

static int64_t result(const Trip *trip, const Customer *customer) {
    Causes causes = trip->causes;
    int64_t passes = has(causes, PASSES_IN_8_BITS) ? (int8_t)customer->passes : customer->passes;
    if (!customer->served && !has(causes, UNSERVED_SERVED_AT_END)) {
        bool prints_passes = has(causes, UNSERVED_PRINTS_PASSES) ||
                             (has(causes, ONLY_UNREACHED_ARE_UNSERVED) && passes > 0);
        return prints_passes ? passes : has(causes, UNSERVED_IS_ZERO) ? 0 : -1;
    }
    int64_t time = customer->served ? customer->served_at : trip->time;
    time = has(causes, TIME_IN_16_BITS) ? (int16_t)time : time;
    int64_t lateness = time - customer->deadline;
    if ((has(causes, LATE_AND_EARLY_SWAPPED) ? lateness < 0 : lateness > 0) ||
        has(causes, ALWAYS_LATE_FORMULA) ||
        has(causes, lateness == 0 ? DEADLINE_IS_LATE : EARLY_IS_LATE)) {
        int64_t late = late_result(causes, passes, lateness, time);
        return has(causes, PRODUCT_IN_32_BITS)            ? (int32_t)late
               : has(causes, PRODUCT_IN_UNSIGNED_32_BITS) ? (uint32_t)late
                                                          : late;
    }
    if (has(causes, ZERO_IS_UNSERVED) && passes == 0) {
        return -1;
    }
    return has(causes, ON_TIME_IS_ZERO) ? 0 : passes + has(causes, ON_TIME_PLUS_ONE);
}

static bool solve(const void *instance, Causes causes, ValueSink *output, Memory *memory,
                  Fault *fault) {
    const Delivery *delivery = instance;
    Trip trip = {.causes = causes, .count = delivery->people.count};
    if (!start_trip(&trip, delivery->people.items, memory, fault)) {
        return false;
    }
    follow_route(&trip, delivery->moves.items, delivery->moves.count);
    for (size_t i = 0; i < trip.count; i++) {
        if (trip.customers[i].served || !has(causes, UNSERVED_LEFT_OUT)) {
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
