/* Walks a unit at a time, and looks at every person after every step. */
#include <inttypes.h>

#include "tests/naive/naive.h"

/* clang-format off */
#define MISTAKES(X) \
    X(NONE) X(CORNER_COUNTS_TWICE) X(MOVE_STOPS_SHORT) X(ONLY_MOVE_ENDS) X(ONE_SERVED_PER_MOVE) \
    X(SERVES_IN_ANY_ORDER) X(SERVES_BEHIND_ON_THE_MOVE) X(SERVICE_IS_A_PASS) \
    X(PASSES_AFTER_SERVICE) X(PASSES_AT_MOST_ONE) X(DEADLINE_IS_LATE) X(NO_PLUS_ONE) \
    X(ON_TIME_IS_ZERO) X(UNSERVED_IS_ZERO) X(TIME_OF_MOVE_END) X(NORTH_IS_DOWN) \
    X(PRODUCT_IN_32_BITS) X(STOPS_AT_THE_BOUND)
/* clang-format on */

enum { MISTAKES(AS_ENUM) };
static const char *const mistakes[] = {MISTAKES(AS_NAME)};

typedef struct {
    int x, y, deadline;
    int64_t passes, served_at;
    int last_move; /* the latest move that passed them */
} Customer;

typedef struct {
    int mistake;
    Customer *customers;
    int count, next;
    int64_t x, y, time;
    int move, served_in_move;
    int64_t move_ends_at;
} Trip;

static void arrive(Trip *trip) {
    int mistake = trip->mistake;
    for (int i = 0; i < trip->count; i++) {
        Customer *customer = &trip->customers[i];
        if (customer->x != trip->x || customer->y != trip->y) {
            continue;
        }
        bool turn = (i == trip->next || mistake == SERVES_IN_ANY_ORDER) &&
                    !(mistake == ONE_SERVED_PER_MOVE && trip->served_in_move > 0);
        if (customer->served_at) {
            customer->passes += mistake == PASSES_AFTER_SERVICE;
        } else if (turn) {
            customer->served_at = mistake == TIME_OF_MOVE_END ? trip->move_ends_at : trip->time;
            customer->passes += mistake == SERVICE_IS_A_PASS;
            trip->served_in_move++;
            trip->next++;
        } else {
            customer->passes = mistake == PASSES_AT_MOST_ONE ? 1 : customer->passes + 1;
            customer->last_move = trip->move;
        }
    }
    if (mistake == SERVES_BEHIND_ON_THE_MOVE && trip->next < trip->count &&
        trip->customers[trip->next].last_move == trip->move) {
        trip->customers[trip->next++].served_at = trip->time;
    }
}

static void move(Trip *trip, char direction, int distance) {
    int mistake = trip->mistake;
    int up = mistake == NORTH_IS_DOWN ? -1 : 1;
    trip->move++;
    trip->served_in_move = 0;
    trip->move_ends_at = trip->time + distance;
    if (mistake == CORNER_COUNTS_TWICE) {
        arrive(trip);
    }
    for (int step = 1; step <= distance; step++) {
        trip->x += direction == 'E' ? 1 : direction == 'W' ? -1 : 0;
        trip->y += direction == 'N' ? up : direction == 'S' ? -up : 0;
        trip->time++;
        if (mistake == STOPS_AT_THE_BOUND &&
            (llabs(trip->x) > 1000000 || llabs(trip->y) > 1000000)) {
            trip->next = trip->count;
        }
        if (mistake != (step == distance ? MOVE_STOPS_SHORT : ONLY_MOVE_ENDS)) {
            arrive(trip);
        }
    }
}

static int64_t dissatisfaction(const Customer *customer, int mistake) {
    int64_t late = customer->served_at - customer->deadline;
    if (!customer->served_at) {
        return mistake == UNSERVED_IS_ZERO ? 0 : -1;
    }
    if (late < 0 || (late == 0 && mistake != DEADLINE_IS_LATE)) {
        return mistake == ON_TIME_IS_ZERO ? 0 : customer->passes;
    }
    int64_t product = (customer->passes + (mistake != NO_PLUS_ONE)) * late;
    return mistake == PRODUCT_IN_32_BITS ? (uint32_t)product : product;
}

static const char *solve(const char *input, int mistake) {
    Trip trip = {.mistake = mistake, .count = next_int(&input)};
    int moves = next_int(&input);
    trip.customers = calloc(trip.count + 1, sizeof *trip.customers);
    for (int i = 0; i < trip.count; i++) {
        trip.customers[i].x = next_int(&input);
        trip.customers[i].y = next_int(&input);
        trip.customers[i].deadline = next_int(&input);
    }
    while (moves-- > 0) {
        char direction = next_char(&input);
        move(&trip, direction, next_int(&input));
    }
    Text output = {0};
    for (int i = 0; i < trip.count; i++) {
        text_print(&output, "%" PRId64 "\n", dissatisfaction(&trip.customers[i], mistake));
    }
    free(trip.customers);
    return text_bytes(output).data;
}

const Naive naive_delivery = {"delivery", solve, mistakes, COUNT_OF(mistakes)};
