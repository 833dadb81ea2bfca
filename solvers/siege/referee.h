/* Watches a game for situations in which fair readings of the original statement could differ. The
 * referee looks at the situation and not at any one reading, so the referee also covers readings
 * that nobody has listed. */
#pragma once

#include "solvers/siege/game.h"

typedef enum {
    OPEN_NONE,
    OPEN_LONG_RUN,
    OPEN_SEVERAL_MATCHES,
    OPEN_CHARGING_IN_A_ROW,
    OPEN_FULL_COLUMN,
    OPEN_PUSHED_OUT,
    OPEN_REMOVE_EMPTY,
    OPEN_REMOVE_FORMATION,
    OPEN_ATTACK_AFTER_LAUNCH,
    OPEN_POINTS
} OpenPoint;

typedef struct {
    Observer observer;
    size_t commands; /* in the whole game */
    bool seen[OPEN_POINTS];
    OpenPoint first; /* OPEN_NONE while the game is beyond dispute */
    int32_t first_minute;

    const Game *game;
    bool after_launch; /* the camp is settling after a launch */
    bool pushed_out;   /* in this settling */
    Event defence;     /* in this snapshot; of kind 0 if there is none */
    int32_t attacks;   /* in this snapshot */
} Referee;

/* Give the game `&referee->observer`. */
void referee_start(Referee *referee, const Game *game, size_t commands);

/* Continues "in minute 3 ". */
const char *open_point_words(OpenPoint point);

/* Whether the soldier of the defence in the attack's column is one of the attack's three. */
bool share_a_soldier(const Event *defence, const Event *attack);
