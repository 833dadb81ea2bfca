/* A robot walks a route and serves people in list order. The rules are in statement.md. */
#pragma once

#include "solvers/core/problem.h"

enum {
    DELIVERY_CONTEST_PEOPLE = 300,
    DELIVERY_CONTEST_MOVES = 10000,
    DELIVERY_MAX_COORDINATE = 1000000,
    DELIVERY_MAX_DEADLINE = 1000000000,
    DELIVERY_MAX_DISTANCE = 100000,
};

typedef enum { NORTH, SOUTH, EAST, WEST } Direction;

typedef struct {
    int32_t x, y, deadline;
} Person;

typedef struct {
    int32_t direction, distance;
} Move;

typedef struct {
    List people; /* of Person */
    List moves;  /* of Move */
} Delivery;

/* A long route can leave the range of 32 bits, in place and in time. */
typedef struct {
    int64_t x, y, time;
} Robot;

static inline Robot robot_after(Robot robot, Move move) {
    robot.x += (int64_t)move.distance * ((move.direction == EAST) - (move.direction == WEST));
    robot.y += (int64_t)move.distance * ((move.direction == NORTH) - (move.direction == SOUTH));
    robot.time += move.distance;
    return robot;
}
