/* The game, a minute at a time. A Game owns no memory, so a copy can be played on its own. */
#pragma once

#include "solvers/siege/instance.h"

enum { FORMATION_CELLS = 3, FORMATION_DAMAGE = 100 };

typedef struct {
    int32_t kind, due;
} Formation;

/* From the front: walls, charging formations (oldest first), idle soldiers. No gap can be stored,
 * so taking a unit out closes its gap. */
typedef struct {
    int32_t walls, formation_count, idle_count;
    Formation formations[CAMP_SIDE / FORMATION_CELLS];
    uint8_t idle[CAMP_SIDE];
} Column;

typedef enum {
    EVENT_LAUNCH,
    EVENT_ADD,
    EVENT_ADD_TO_FULL,
    EVENT_REMOVE_WALL,
    EVENT_REMOVE_SOLDIER,
    EVENT_REMOVE_FORMATION,
    EVENT_REMOVE_EMPTY,
    EVENT_DEFENCE,
    EVENT_ATTACK,
    EVENT_PUSHED_OUT,
    EVENT_TYPES
} EventType;

/* Columns and rows count from 1. What does not apply to the type is 0. */
typedef struct {
    EventType type;
    int32_t column, row, kind;
    int32_t length;             /* of a defence formation */
    int32_t due;                /* of an attack formation */
    int32_t snapshot;           /* which of its settling's snapshots showed a formation, from 1 */
    int32_t attack, multiplier; /* of a launch */
    int32_t damage;
} Event;

typedef struct Game Game;

typedef struct Observer {
    void (*see)(struct Observer *observer, const Event *event);
    /* May be NULL. Called as each snapshot is taken, also the last, in which nothing matches. */
    void (*see_snapshot)(struct Observer *observer, const Game *game, int32_t number);
} Observer;

struct Game {
    Soldier kinds[SIEGE_MAX_KINDS + 1]; /* by id */
    Column columns[CAMP_SIDE];
    int32_t minute;
    int64_t damage;
    int32_t overflow;   /* the column that pushed a formation past the last row, or 0 */
    Observer *observer; /* may be NULL */
};

/* Both return false if a column overflows, which ends the game with no answer. */
MUST_USE bool game_start(Game *game, const Siege *siege, Observer *observer);
MUST_USE bool game_play_minute(Game *game, const Command *command /* may be NULL */);

static inline int32_t first_idle_row(const Column *column) {
    return column->walls + FORMATION_CELLS * column->formation_count;
}

/* Whether one more of this kind at the back of the column would make three there. */
static inline bool would_make_three(const Column *column, int32_t kind) {
    int32_t count = column->idle_count;
    return count >= 2 && column->idle[count - 1] == kind && column->idle[count - 2] == kind;
}

int32_t game_count_charging(const Game *game);
int32_t game_count_due(const Game *game, int32_t minute);

static inline bool game_is_charging(const Game *game) {
    return game_count_charging(game) > 0;
}

/* The command for the coming minute, or NULL. */
const Command *game_next_command(const Game *game, const Siege *siege);

/* A row (from 0) as text: '#' a wall, 'A' to 'I' a formation, a digit an idle soldier, '0' empty.
 */
void game_draw_row(const Game *game, int32_t row, char text[CAMP_SIDE + 1]);
