/* The features of a game that are worth testing. A wrong program must get at least one feature
 * wrong, so each test is grown towards the features that the test has shown least. */
#pragma once

#include "solvers/siege/referee.h"

/* A name that is followed by a gap stands for several features, one for each value of what its
 * comment says. */
enum {
    SHOWS_EVENT = 0,                                           /* EventType */
    SHOWS_OPEN_POINT = SHOWS_EVENT + EVENT_TYPES,              /* OpenPoint */
    SHOWS_DEFENCE_ROW = SHOWS_OPEN_POINT + OPEN_POINTS,        /* row */
    SHOWS_DEFENCE_START = SHOWS_DEFENCE_ROW + CAMP_SIDE,       /* column */
    SHOWS_DEFENCE_LENGTH = SHOWS_DEFENCE_START + CAMP_SIDE,    /* length */
    SHOWS_ATTACK_ROW = SHOWS_DEFENCE_LENGTH + CAMP_SIDE,       /* row */
    SHOWS_ATTACK_COLUMN = SHOWS_ATTACK_ROW + CAMP_SIDE,        /* column */
    SHOWS_ATTACK_KIND = SHOWS_ATTACK_COLUMN + CAMP_SIDE,       /* kind */
    SHOWS_DEFENCE_DEPTH = SHOWS_ATTACK_KIND + SIEGE_MAX_KINDS, /* snapshot, up to 4 */
    SHOWS_ATTACK_DEPTH = SHOWS_DEFENCE_DEPTH + 4,              /* likewise */
    SHOWS_DEFENCE_AFTER = SHOWS_ATTACK_DEPTH + 4,              /* the EventType that set it off */
    SHOWS_ATTACK_AFTER = SHOWS_DEFENCE_AFTER + EVENT_TYPES,    /* likewise */
    SHOWS_SHARED_SOLDIER = SHOWS_ATTACK_AFTER + EVENT_TYPES,   /* place in the attack */
    SHOWS_STACKED = SHOWS_SHARED_SOLDIER + FORMATION_CELLS,    /* formations in the column */
    SHOWS_VOLLEY = SHOWS_STACKED + 3,                          /* formations, up to 5 */
    SHOWS_FOUR_IN_A_COLUMN = SHOWS_VOLLEY + 5,
    SHOWS_WALL_BEFORE_FORMATION,
    SHOWS_FORMATION_BEHIND_WALL,
    SHOWS_WALL_REMOVED_BEFORE_FORMATION,
    SHOWS_VOLLEY_OF_ONE_KIND,
    SHOWS_VOLLEY_OF_MIXED_KINDS,
    SHOWS_VOLLEY_FROM_ONE_COLUMN,
    SHOWS_YOUNGER_LAUNCHES_FIRST,
    SHOWS_CASCADE_AFTER_LAUNCH,
    SHOWS_LOST_MATCH, /* the soldier who is lost to a full column would have made three */
    /* From here on, what happens after the last command. */
    SHOWS_LONGEST_WAIT,
    SHOWS_LATE_VOLLEY,
    SHOWS_LATE_DEFENCE,
    SHOWS_LATE_ATTACK,
    FEATURE_COUNT
};

typedef struct {
    Observer observer;
    Referee referee;
    bool shown[FEATURE_COUNT];
    Column before[CAMP_SIDE]; /* as the current snapshot found them */
    Event trigger;            /* the latest command or launch */
    int32_t trigger_minute;
} FeatureLog;

/* Makes the log the game's observer. */
void feature_log_start(FeatureLog *log, Game *game, size_t commands);
