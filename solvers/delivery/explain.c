#include "solvers/delivery/explain.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void report_route(Walk *walk, Explanation *explanation) {
    explanation_list(explanation, "route");
    do {
        explanation_record(explanation, NULL);
        explanation_integer(explanation, "x", walk->robot.x);
        explanation_integer(explanation, "y", walk->robot.y);
        explanation_integer(explanation, "time", walk->robot.time);
        explanation_end(explanation);
    } while (walk_move(walk));
    explanation_end(explanation);
    explanation_line(explanation,
                     "The robot ends at (%" PRId64 ", %" PRId64 ") at time %" PRId64
                     ", having served %zu of %zu.",
                     walk->robot.x, walk->robot.y, walk->robot.time, walk->served,
                     walk->delivery->people.count);
}

static void report_person(const Walk *walk, size_t index, Explanation *explanation) {
    const Person *person = (const Person *)walk->delivery->people.items + index;
    int32_t passes = walk_passes(walk, index);
    int64_t result = walk_dissatisfaction(walk, index);
    char served[24] = "never";
    char late[24] = "-";
    char working[56] = "";

    explanation_record(explanation, NULL);
    explanation_integer(explanation, "person", (int64_t)index + 1);
    explanation_integer(explanation, "x", person->x);
    explanation_integer(explanation, "y", person->y);
    explanation_integer(explanation, "deadline", person->deadline);
    if (index < walk->served) {
        int64_t lateness = walk_lateness(walk, index);
        explanation_integer(explanation, "served_at", walk->services[index].time);
        explanation_integer(explanation, "lateness", lateness);
        snprintf(served, sizeof served, "%" PRId64, walk->services[index].time);
        snprintf(late, sizeof late, "%" PRId64, lateness);
        if (lateness > 0) {
            snprintf(working, sizeof working, "(%d + 1) * %" PRId64, passes, lateness);
            explanation_text(explanation, "working", working);
        }
    } else {
        explanation_nothing(explanation, "served_at");
        explanation_nothing(explanation, "lateness");
    }
    explanation_integer(explanation, "passes", passes);
    explanation_integer(explanation, "result", result);
    explanation_end(explanation);
    explanation_line(explanation, "%6zu %8d %8d %10d %10s %6d %10s  %" PRId64 "%s%s", index + 1,
                     person->x, person->y, person->deadline, served, passes, late, result,
                     working[0] ? " = " : "", working);
}

/* The person's passes are their first arrivals, so the route is followed until there are that many.
 */
static void report_passes(const Walk *walk, size_t index, Explanation *explanation) {
    const Delivery *delivery = walk->delivery;
    const Person *person = (const Person *)delivery->people.items + index;
    const Move *moves = delivery->moves.items;
    int64_t east = person->x; /* from the robot to the person */
    int64_t north = person->y;
    int64_t time = 0;
    explanation_line(explanation, "\nPasses of person %zu: %d.", index + 1,
                     walk_passes(walk, index));
    explanation_list(explanation, "pass_times");
    for (int32_t left = walk_passes(walk, index); left > 0; moves++) {
        int64_t dx = (moves->direction == EAST) - (moves->direction == WEST);
        int64_t dy = (moves->direction == NORTH) - (moves->direction == SOUTH);
        int64_t ahead = east * dx + north * dy;
        if (east * dy == north * dx && ahead > 0 && ahead <= moves->distance) {
            explanation_integer(explanation, NULL, time + ahead);
            explanation_line(explanation, "  at time %" PRId64, time + ahead);
            left--;
        }
        east -= dx * moves->distance;
        north -= dy * moves->distance;
        time += moves->distance;
    }
    explanation_end(explanation);
}

bool delivery_explain(Walk *walk, const char *person, Explanation *explanation, Fault *fault) {
    size_t count = walk->delivery->people.count;
    size_t number = person && !person[strspn(person, "0123456789")] ? strtoul(person, NULL, 10) : 0;
    if (person && (number < 1 || number > count)) {
        return fault_set(fault, FAULT_BAD_PARAMETER,
                         "person must be a number from 1 to %zu in this input", count);
    }
    report_route(walk, explanation);
    explanation_line(explanation, "\n%6s %8s %8s %10s %10s %6s %10s  %s", "person", "x", "y",
                     "deadline", "served at", "passes", "late by", "result");
    explanation_list(explanation, "people");
    for (size_t i = 0; i < count; i++) {
        report_person(walk, i, explanation);
    }
    explanation_end(explanation);
    if (person) {
        report_passes(walk, number - 1, explanation);
    }
    return true;
}
