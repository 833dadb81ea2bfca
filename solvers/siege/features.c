#include "solvers/siege/features.h"

#include <string.h>

/* One of `count` features, by a value from 1. A larger value counts as the last. */
static void show_one_of(FeatureLog *log, int32_t first, int32_t count, int32_t value) {
    log->shown[first + (value < count ? value : count) - 1] = true;
}

static bool is_late(const FeatureLog *log) {
    return (size_t)log->referee.game->minute > log->referee.commands;
}

static void see_defence(FeatureLog *log, const Event *event) {
    show_one_of(log, SHOWS_DEFENCE_ROW, CAMP_SIDE, event->row);
    show_one_of(log, SHOWS_DEFENCE_START, CAMP_SIDE, event->column);
    show_one_of(log, SHOWS_DEFENCE_LENGTH, CAMP_SIDE, event->length);
    show_one_of(log, SHOWS_DEFENCE_DEPTH, 4, event->snapshot);
    log->shown[SHOWS_DEFENCE_AFTER + log->trigger.type] = true;
    log->shown[SHOWS_LATE_DEFENCE] |= is_late(log);
    log->shown[SHOWS_CASCADE_AFTER_LAUNCH] |=
        log->trigger.type == EVENT_LAUNCH && event->snapshot > 1;
    for (int32_t i = 0; i < event->length; i++) {
        log->shown[SHOWS_WALL_BEFORE_FORMATION] |=
            log->before[event->column - 1 + i].formation_count > 0;
    }
}

static void see_attack(FeatureLog *log, const Event *event) {
    const Column *before = &log->before[event->column - 1];
    const Event *defence = &log->referee.defence;
    show_one_of(log, SHOWS_ATTACK_ROW, CAMP_SIDE, event->row);
    show_one_of(log, SHOWS_ATTACK_COLUMN, CAMP_SIDE, event->column);
    show_one_of(log, SHOWS_ATTACK_KIND, SIEGE_MAX_KINDS, event->kind);
    show_one_of(log, SHOWS_ATTACK_DEPTH, 4, event->snapshot);
    show_one_of(log, SHOWS_STACKED, 3, before->formation_count + 1);
    if (share_a_soldier(defence, event)) {
        show_one_of(log, SHOWS_SHARED_SOLDIER, FORMATION_CELLS, defence->row - event->row + 1);
    }
    int32_t fourth = event->row - 1 - first_idle_row(before) + FORMATION_CELLS;
    log->shown[SHOWS_FOUR_IN_A_COLUMN] |=
        fourth < before->idle_count && before->idle[fourth] == event->kind;
    log->shown[SHOWS_FORMATION_BEHIND_WALL] |= before->walls > 0;
    log->shown[SHOWS_ATTACK_AFTER + log->trigger.type] = true;
    log->shown[SHOWS_LATE_ATTACK] |= is_late(log);
    log->shown[SHOWS_LONGEST_WAIT] |=
        (size_t)event->due == log->referee.commands + SIEGE_MAX_CHARGE;
}

static void see_launch(FeatureLog *log, const Event *event) {
    const Game *game = log->referee.game;
    const Column *column = &game->columns[event->column - 1];
    show_one_of(log, SHOWS_VOLLEY, 5, event->multiplier);
    log->shown[SHOWS_LATE_VOLLEY] |= is_late(log) && event->multiplier > 1;
    log->shown[SHOWS_YOUNGER_LAUNCHES_FIRST] |= column->formations[0].due > game->minute;
    if (log->trigger.type == EVENT_LAUNCH && log->trigger_minute == game->minute) {
        log->shown[event->kind == log->trigger.kind ? SHOWS_VOLLEY_OF_ONE_KIND
                                                    : SHOWS_VOLLEY_OF_MIXED_KINDS] = true;
        log->shown[SHOWS_VOLLEY_FROM_ONE_COLUMN] |= event->column == log->trigger.column;
    }
}

static void see_command(FeatureLog *log, const Event *event) {
    const Column *column = &log->referee.game->columns[event->column - 1];
    log->shown[SHOWS_WALL_REMOVED_BEFORE_FORMATION] |=
        event->type == EVENT_REMOVE_WALL && column->formation_count > 0;
    log->shown[SHOWS_LOST_MATCH] |=
        event->type == EVENT_ADD_TO_FULL && would_make_three(column, event->kind);
}

static void show_open_points(FeatureLog *log) {
    memcpy(log->shown + SHOWS_OPEN_POINT, log->referee.seen, sizeof log->referee.seen);
}

static void see(Observer *observer, const Event *event) {
    FeatureLog *log = CONTAINER_OF(observer, FeatureLog, observer);
    log->referee.observer.see(&log->referee.observer, event);
    show_open_points(log);
    log->shown[SHOWS_EVENT + event->type] = true;
    if (event->type == EVENT_DEFENCE) {
        see_defence(log, event);
    } else if (event->type == EVENT_ATTACK) {
        see_attack(log, event);
    } else if (event->type != EVENT_PUSHED_OUT) {
        (event->type == EVENT_LAUNCH ? see_launch : see_command)(log, event);
        log->trigger = *event;
        log->trigger_minute = log->referee.game->minute;
    }
}

static void see_snapshot(Observer *observer, const Game *game, int32_t number) {
    FeatureLog *log = CONTAINER_OF(observer, FeatureLog, observer);
    log->referee.observer.see_snapshot(&log->referee.observer, game, number);
    show_open_points(log);
    memcpy(log->before, game->columns, sizeof log->before);
}

void feature_log_start(FeatureLog *log, Game *game, size_t commands) {
    *log = (FeatureLog){.observer = {see, see_snapshot}};
    referee_start(&log->referee, game, commands);
    game->observer = &log->observer;
}
