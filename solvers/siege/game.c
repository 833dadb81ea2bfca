#include "solvers/siege/game.h"

#include <string.h>

/* The idle soldiers at one instant, by column and row. Every match is read off one of these. The
 * margin of empty cells lets a loop look two cells ahead with no test for the edge. */
enum { PADDED_ROWS = 16 };

typedef struct {
    int32_t number;
    uint8_t kinds[CAMP_SIDE + 2][PADDED_ROWS];
    /* Nonzero where three in a row start. */
    uint8_t across[CAMP_SIDE][PADDED_ROWS];
    /* Nonzero where three in a column start, or a soldier defends. */
    uint8_t changes[CAMP_SIDE][PADDED_ROWS];
    bool defends[CAMP_SIDE][CAMP_SIDE];
} Snapshot;

static void happen(Game *game, Event event) {
    game->damage += event.damage;
    if (game->observer) {
        game->observer->see(game->observer, &event);
    }
}

static void find_defences(Game *game, Snapshot *snapshot) {
    memset(snapshot->defends, 0, sizeof snapshot->defends);
    for (int32_t row = 0; row < CAMP_SIDE; row++) {
        for (int32_t start = 0, end = 0; start < CAMP_SIDE; start++) {
            if (!snapshot->across[start][row] || start < end) {
                continue;
            }
            int32_t kind = snapshot->kinds[start][row];
            for (end = start; snapshot->kinds[end][row] == kind; end++) {
                snapshot->defends[end][row] = true;
                snapshot->changes[end][row] = 1;
            }
            happen(game, (Event){.type = EVENT_DEFENCE,
                                 .column = start + 1,
                                 .row = row + 1,
                                 .kind = kind,
                                 .length = end - start,
                                 .snapshot = snapshot->number,
                                 .damage = FORMATION_DAMAGE});
        }
    }
}

/* Makes one column's attack formations and walls, and keeps the rest of its soldiers idle. */
static bool regroup(Game *game, const Snapshot *snapshot, int32_t index) {
    Column *column = &game->columns[index];
    const uint8_t *kinds = snapshot->kinds[index];
    int32_t start = first_idle_row(column);
    int32_t end = start + column->idle_count;
    int32_t attacking_until = 0;
    column->idle_count = 0;
    for (int32_t row = start; row < end; row++) {
        uint8_t kind = kinds[row];
        if (row >= attacking_until && kinds[row + 1] == kind && kinds[row + 2] == kind) {
            attacking_until = row + FORMATION_CELLS;
            Formation formation = {kind, game->minute + game->kinds[kind].charge};
            column->formations[column->formation_count++] = formation;
            happen(game, (Event){.type = EVENT_ATTACK,
                                 .column = index + 1,
                                 .row = row + 1,
                                 .kind = kind,
                                 .due = formation.due,
                                 .snapshot = snapshot->number,
                                 .damage = FORMATION_DAMAGE});
        }
        /* A soldier in both kinds of formation serves both, so the column grows. */
        if (snapshot->defends[index][row]) {
            column->walls++;
        } else if (row >= attacking_until) {
            column->idle[column->idle_count++] = kind;
        }
    }
    if (first_idle_row(column) > CAMP_SIDE) {
        game->overflow = index + 1;
        return false;
    }
    while (first_idle_row(column) + column->idle_count > CAMP_SIDE) {
        int32_t kind = column->idle[--column->idle_count];
        happen(game, (Event){.type = EVENT_PUSHED_OUT, .column = index + 1, .kind = kind});
    }
    return true;
}

/* Returns whether there are any. With no branches, the compiler takes a whole column at once. */
static bool find_threes(Snapshot *snapshot) {
    const uint8_t *cells = (const uint8_t *)&snapshot->kinds;
    uint8_t *across = (uint8_t *)&snapshot->across;
    uint8_t *down = (uint8_t *)&snapshot->changes;
    uint8_t found = 0;
    for (int32_t i = 0; i < CAMP_SIDE * PADDED_ROWS; i++) {
        uint8_t kind = cells[i];
        down[i] = (uint8_t)(kind & -((cells[i + 1] == kind) & (cells[i + 2] == kind)));
        across[i] = (uint8_t)(kind & -((cells[i + PADDED_ROWS] == kind) &
                                       (cells[i + 2 * PADDED_ROWS] == kind)));
        found |= down[i] | across[i];
    }
    return found != 0;
}

static bool settle(Game *game) {
    for (int32_t number = 1;; number++) {
        if (game->observer && game->observer->see_snapshot) {
            game->observer->see_snapshot(game->observer, game, number);
        }
        Snapshot snapshot; /* not zeroed whole, since most go no further than find_threes */
        snapshot.number = number;
        memset(snapshot.kinds, 0, sizeof snapshot.kinds);
        for (int32_t i = 0; i < CAMP_SIDE; i++) {
            const Column *column = &game->columns[i];
            memcpy(snapshot.kinds[i] + first_idle_row(column), column->idle,
                   (size_t)column->idle_count);
        }
        if (!find_threes(&snapshot)) {
            return true;
        }
        find_defences(game, &snapshot);
        for (int32_t i = 0; i < CAMP_SIDE; i++) {
            static const uint8_t none[PADDED_ROWS];
            if (memcmp(snapshot.changes[i], none, sizeof none) != 0 &&
                !regroup(game, &snapshot, i)) {
                return false;
            }
        }
    }
}

int32_t game_count_due(const Game *game, int32_t minute) {
    int32_t due = 0;
    for (const Column *column = game->columns; column < game->columns + CAMP_SIDE; column++) {
        for (int32_t i = 0; i < column->formation_count; i++) {
            due += column->formations[i].due == minute;
        }
    }
    return due;
}

static void launch(Game *game, int32_t multiplier) {
    for (int32_t index = 0; index < CAMP_SIDE; index++) {
        Column *column = &game->columns[index];
        int32_t kept = 0;
        for (int32_t i = 0; i < column->formation_count; i++) {
            Formation formation = column->formations[i];
            if (formation.due != game->minute) {
                column->formations[kept++] = formation;
                continue;
            }
            int32_t attack = game->kinds[formation.kind].attack;
            happen(game, (Event){.type = EVENT_LAUNCH,
                                 .column = index + 1,
                                 .row = column->walls + FORMATION_CELLS * i + 1,
                                 .kind = formation.kind,
                                 .attack = attack,
                                 .multiplier = multiplier,
                                 .damage = attack * multiplier});
        }
        column->formation_count = kept;
    }
}

static Event add(Column *column, int32_t kind) {
    int32_t height = first_idle_row(column) + column->idle_count;
    if (height == CAMP_SIDE) {
        return (Event){.type = EVENT_ADD_TO_FULL, .kind = kind};
    }
    column->idle[column->idle_count++] = (uint8_t)kind;
    return (Event){.type = EVENT_ADD, .row = height + 1, .kind = kind};
}

static Event remove_at(Column *column, int32_t row) {
    int32_t index = row - 1 - first_idle_row(column);
    if (row <= column->walls) {
        column->walls--;
        return (Event){.type = EVENT_REMOVE_WALL, .row = row};
    }
    if (index < 0 || index >= column->idle_count) {
        return (Event){.type = index < 0 ? EVENT_REMOVE_FORMATION : EVENT_REMOVE_EMPTY, .row = row};
    }
    int32_t kind = column->idle[index];
    column->idle_count--;
    memmove(column->idle + index, column->idle + index + 1, (size_t)(column->idle_count - index));
    return (Event){.type = EVENT_REMOVE_SOLDIER, .row = row, .kind = kind};
}

bool game_start(Game *game, const Siege *siege, Observer *observer) {
    *game = (Game){.observer = observer};
    const Soldier *soldiers = siege->soldiers.items;
    for (size_t i = 0; i < siege->soldiers.count; i++) {
        game->kinds[soldiers[i].id] = soldiers[i];
    }
    for (int32_t index = 0; index < CAMP_SIDE; index++) {
        Column *column = &game->columns[index];
        for (int32_t row = 0; row < CAMP_SIDE; row++) {
            if (siege->camp[row][index] != 0) {
                column->idle[column->idle_count++] = (uint8_t)siege->camp[row][index];
            }
        }
    }
    return settle(game);
}

bool game_play_minute(Game *game, const Command *command) {
    game->minute++;
    int32_t due = game_count_due(game, game->minute);
    if (due > 0) {
        launch(game, due);
        if (!settle(game)) {
            return false;
        }
    }
    if (!command) {
        return true;
    }
    Column *column = &game->columns[command->column - 1];
    Event event =
        command->op == OP_ADD ? add(column, command->kind) : remove_at(column, command->row);
    event.column = command->column;
    happen(game, event);
    return settle(game);
}

int32_t game_count_charging(const Game *game) {
    int32_t count = 0;
    for (int32_t i = 0; i < CAMP_SIDE; i++) {
        count += game->columns[i].formation_count;
    }
    return count;
}

const Command *game_next_command(const Game *game, const Siege *siege) {
    const Command *commands = siege->commands.items;
    return (size_t)game->minute < siege->commands.count ? &commands[game->minute] : NULL;
}

void game_draw_row(const Game *game, int32_t row, char text[CAMP_SIDE + 1]) {
    for (int32_t i = 0; i < CAMP_SIDE; i++) {
        const Column *column = &game->columns[i];
        int32_t idle = row - first_idle_row(column);
        if (row < column->walls) {
            text[i] = '#';
        } else if (idle < 0) {
            int32_t kind = column->formations[(row - column->walls) / FORMATION_CELLS].kind;
            text[i] = (char)('A' + kind - 1);
        } else {
            text[i] = (char)('0' + (idle < column->idle_count ? column->idle[idle] : 0));
        }
    }
    text[CAMP_SIDE] = '\0';
}
