#include "solvers/siege/referee.h"

const char *open_point_words(OpenPoint point) {
    static const char *const words[OPEN_POINTS] = {
        [OPEN_LONG_RUN] = "six or more match in a row",
        [OPEN_SEVERAL_MATCHES] = "formations that share no soldier form at once",
        [OPEN_CHARGING_IN_A_ROW] = "a charging soldier stands in a row of three",
        [OPEN_FULL_COLUMN] = "a soldier is added to a full column",
        [OPEN_PUSHED_OUT] = "a soldier is pushed out who might still have matched",
        [OPEN_REMOVE_EMPTY] = "an empty cell is removed",
        [OPEN_REMOVE_FORMATION] = "part of a formation is removed",
        [OPEN_ATTACK_AFTER_LAUNCH] = "a launch leads to a new attack formation",
    };
    return words[point];
}

bool share_a_soldier(const Event *defence, const Event *attack) {
    return attack->column >= defence->column &&
           attack->column < defence->column + defence->length && defence->row >= attack->row &&
           defence->row < attack->row + FORMATION_CELLS;
}

static void note_if(Referee *referee, bool happened, OpenPoint point) {
    referee->seen[point] |= happened;
    if (happened && referee->first == OPEN_NONE) {
        referee->first = point;
        referee->first_minute = referee->game->minute;
    }
}

/* A bit for each kind that the cell could count as. The statement does not say in which order a
 * column's formations stand, so each of their cells could be of any of their kinds. */
static unsigned kinds_at(const Column *column, int32_t row) {
    int32_t idle = row - first_idle_row(column);
    if (idle >= 0) {
        return idle < column->idle_count ? 1U << column->idle[idle] : 0;
    }
    unsigned kinds = 0;
    for (int32_t i = 0; row >= column->walls && i < column->formation_count; i++) {
        kinds |= 1U << column->formations[i].kind;
    }
    return kinds;
}

static bool is_charging_in_a_row(const Game *game, int32_t index) {
    const Column *columns = game->columns;
    for (int32_t row = columns[index].walls; row < first_idle_row(&columns[index]); row++) {
        for (int32_t left = index < 2 ? 0 : index - 2; left <= index && left + 2 < CAMP_SIDE;
             left++) {
            if (kinds_at(&columns[left], row) & kinds_at(&columns[left + 1], row) &
                kinds_at(&columns[left + 2], row)) {
                return true;
            }
        }
    }
    return false;
}

static void see_snapshot(Observer *observer, const Game *game, int32_t number) {
    Referee *referee = CONTAINER_OF(observer, Referee, observer);
    referee->pushed_out &= number > 1;
    referee->defence = (Event){0};
    referee->attacks = 0;
    for (int32_t index = 0; index < CAMP_SIDE; index++) {
        note_if(referee, is_charging_in_a_row(game, index), OPEN_CHARGING_IN_A_ROW);
    }
}

/* Readings differ in when such a formation is due. That changes nothing if it is the last one of
 * the game and is due later in any case. */
static bool due_time_matters(const Referee *referee, const Event *attack) {
    const Game *game = referee->game;
    return (size_t)game->minute <= referee->commands || game_count_charging(game) > 1 ||
           game->kinds[attack->kind].charge == 1;
}

static void see_formation(Referee *referee, const Event *event) {
    note_if(referee, referee->pushed_out, OPEN_PUSHED_OUT);
    bool with_defence = referee->defence.kind != 0;
    if (event->type == EVENT_DEFENCE) {
        note_if(referee, event->length >= 2 * FORMATION_CELLS, OPEN_LONG_RUN);
        note_if(referee, with_defence, OPEN_SEVERAL_MATCHES);
        referee->defence = *event;
        return;
    }
    /* The statement does settle a defence and an attack that share a soldier. */
    bool apart = with_defence && !share_a_soldier(&referee->defence, event);
    note_if(referee, apart || referee->attacks > 0, OPEN_SEVERAL_MATCHES);
    note_if(referee, referee->after_launch && due_time_matters(referee, event),
            OPEN_ATTACK_AFTER_LAUNCH);
    referee->attacks++;
}

static void see(Observer *observer, const Event *event) {
    Referee *referee = CONTAINER_OF(observer, Referee, observer);
    if (event->type == EVENT_DEFENCE || event->type == EVENT_ATTACK) {
        see_formation(referee, event);
    } else if (event->type == EVENT_PUSHED_OUT) {
        note_if(referee, would_make_three(&referee->game->columns[event->column - 1], event->kind),
                OPEN_PUSHED_OUT);
        referee->pushed_out = true;
    } else {
        /* Whether a removal that does nothing takes a minute cannot matter after the last command.
         */
        bool more_follow = (size_t)referee->game->minute < referee->commands;
        note_if(referee, event->type == EVENT_REMOVE_EMPTY && more_follow, OPEN_REMOVE_EMPTY);
        note_if(referee, event->type == EVENT_REMOVE_FORMATION && more_follow,
                OPEN_REMOVE_FORMATION);
        note_if(referee, event->type == EVENT_ADD_TO_FULL, OPEN_FULL_COLUMN);
        referee->after_launch = event->type == EVENT_LAUNCH;
    }
}

void referee_start(Referee *referee, const Game *game, size_t commands) {
    *referee = (Referee){.observer = {see, see_snapshot}, .commands = commands, .game = game};
}
