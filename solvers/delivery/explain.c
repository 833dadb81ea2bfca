#include "solvers/delivery/explain.h"

#include <inttypes.h>
#include <stdio.h>

static void report_route(Walk *walk, Report *report) {
    report_list(report, "route");
    do {
        report_record(report, NULL);
        report_integer(report, "x", walk->robot.x);
        report_integer(report, "y", walk->robot.y);
        report_integer(report, "time", walk->robot.time);
        report_end(report);
    } while (walk_move(walk));
    report_end(report);
    report_line(report,
                "The robot ends at (%" PRId64 ", %" PRId64 ") at time %" PRId64
                ", having served %zu of %zu.",
                walk->robot.x, walk->robot.y, walk->robot.time, walk->served,
                walk->delivery->people.count);
}

static void report_person(const Walk *walk, size_t index, Report *report) {
    const Person *person = (const Person *)walk->delivery->people.items + index;
    int32_t passes = walk_passes(walk, index);
    int64_t result = walk_dissatisfaction(walk, index);
    char served[24] = "never";
    char late[24] = "-";
    char working[56] = "";

    report_record(report, NULL);
    report_integer(report, "person", (int64_t)index + 1);
    report_integer(report, "x", person->x);
    report_integer(report, "y", person->y);
    report_integer(report, "deadline", person->deadline);
    if (index < walk->served) {
        int64_t lateness = walk_lateness(walk, index);
        report_integer(report, "served_at", walk->services[index].time);
        report_integer(report, "lateness", lateness);
        snprintf(served, sizeof served, "%" PRId64, walk->services[index].time);
        snprintf(late, sizeof late, "%" PRId64, lateness);
        if (lateness > 0) {
            snprintf(working, sizeof working, " = (%d + 1) * %" PRId64, passes, lateness);
        }
    } else {
        report_nothing(report, "served_at");
        report_nothing(report, "lateness");
    }
    report_integer(report, "passes", passes);
    report_integer(report, "result", result);
    report_end(report);
    report_line(report, "%6zu %8d %8d %10d %10s %6d %10s  %" PRId64 "%s", index + 1, person->x,
                person->y, person->deadline, served, passes, late, result, working);
}

void delivery_explain(Walk *walk, Report *report) {
    report_route(walk, report);
    report_line(report, "\n%6s %8s %8s %10s %10s %6s %10s  %s", "person", "x", "y", "deadline",
                "served at", "passes", "late by", "result");
    report_list(report, "people");
    for (size_t i = 0; i < walk->delivery->people.count; i++) {
        report_person(walk, i, report);
    }
    report_end(report);
}
