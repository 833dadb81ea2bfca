/* Keeps a literal grid of cells, and moves units on it. There is a mistake for each rule and each
 * ruling that a valid input can test. (The order of formations within a column never changes the
 * damage.) */
#include "tests/naive/naive.h"

/* clang-format off */
#define MISTAKES(X) \
    X(NONE) X(IDS_IN_LISTED_ORDER) X(GAP_ENDS_THE_COLUMN) X(LONG_RUN_SCORES_EACH_THREE) \
    X(LONG_RUN_WALLS_ONLY_THREE) X(TWO_RUNS_IN_A_ROW_SCORE_ONCE) X(SNAPSHOT_SCORES_ONCE) \
    X(ONE_RUN_PER_SNAPSHOT) X(DEFENCE_TAKES_SHARED_SOLDIER) X(ATTACK_TAKES_SHARED_SOLDIER) \
    X(BACK_THREE_OF_A_RUN) X(SIX_MAKE_ONE_FORMATION) X(CHARGING_SOLDIERS_MAKE_WALLS) \
    X(WALLS_BEHIND_FORMATIONS) X(LONG_RUN_ALL_ATTACK) X(PUSHED_OUT_RETURN) X(NO_CASCADE) \
    X(DUE_A_MINUTE_LATE) X(CASCADE_DUE_A_MINUTE_EARLY) X(NO_MULTIPLIER) X(MULTIPLIER_BY_KIND) \
    X(NO_SETTLING_AFTER_LAUNCH) X(COMMAND_BEFORE_LAUNCH) X(ENDS_AT_LAST_COMMAND) \
    X(ADDED_TO_FULL_COLUMN_MATCHES) X(WALLS_CANNOT_BE_REMOVED) X(FORMATIONS_CAN_BE_REMOVED) \
    X(REMOVING_EMPTY_TAKES_NO_MINUTE) X(REMOVING_FORMATION_TAKES_NO_MINUTE)
/* clang-format on */

enum { MISTAKES(AS_ENUM) };
static const char *const mistakes[] = {MISTAKES(AS_NAME)};

/* Rows past the tenth hold units only on their way out. */
enum { SIDE = 10, DEPTH = 40 };

typedef enum { EMPTY, WALL, CHARGING, IDLE } State;

typedef struct {
    State state;
    int kind, due;
    bool defends, attacks; /* marks on the current snapshot */
} Unit;

typedef struct {
    int mistake;
    int attack[SIDE], charge[SIDE];
    Unit grid[SIDE][DEPTH]; /* by column, then row */
    int minute;
    long damage;
    bool overflowed;
} Camp;

static void close_gaps(Camp *camp) {
    for (int column = 0; column < SIDE; column++) {
        Unit *units = camp->grid[column];
        for (int row = 1; row < DEPTH; row++) {
            for (int at = row; at > 0 && units[at].state && !units[at - 1].state; at--) {
                units[at - 1] = units[at];
                units[at] = (Unit){0};
            }
        }
    }
}

static int kind_in_row(const Camp *camp, int column, int row) {
    const Unit *unit = &camp->grid[column][row];
    bool counts = unit->state == IDLE ||
                  (unit->state == CHARGING && camp->mistake == CHARGING_SOLDIERS_MAKE_WALLS);
    return counts && !(unit->attacks && camp->mistake == ATTACK_TAKES_SHARED_SOLDIER) ? unit->kind
                                                                                      : 0;
}

static int mark_row(Camp *camp, int row) {
    int runs = 0;
    for (int start = 0, length = 1; start < SIDE; start += length) {
        int kind = kind_in_row(camp, start, row);
        int idle = 0;
        for (length = 0; start + length < SIDE && kind_in_row(camp, start + length, row) == kind;) {
            idle += camp->grid[start + length++][row].state == IDLE;
        }
        if (kind == 0 || length < 3 || idle == 0) {
            continue;
        }
        runs += camp->mistake == LONG_RUN_SCORES_EACH_THREE ? length - 2 : 1;
        for (int i = 0; i < (camp->mistake == LONG_RUN_WALLS_ONLY_THREE ? 3 : length); i++) {
            camp->grid[start + i][row].defends = camp->grid[start + i][row].state == IDLE;
        }
    }
    return camp->mistake == TWO_RUNS_IN_A_ROW_SCORE_ONCE ? runs > 0 : runs;
}

static int mark_rows(Camp *camp) {
    int runs = 0;
    for (int row = 0; row < SIDE && !(runs && camp->mistake == ONE_RUN_PER_SNAPSHOT); row++) {
        runs += mark_row(camp, row);
    }
    return runs;
}

static int kind_in_column(const Camp *camp, const Unit *unit) {
    bool taken = unit->defends && camp->mistake == DEFENCE_TAKES_SHARED_SOLDIER;
    return unit->state == IDLE && !taken ? unit->kind : 0;
}

static int mark_column(Camp *camp, Unit *units) {
    int rows = camp->mistake == ADDED_TO_FULL_COLUMN_MATCHES ? SIDE + 1 : SIDE;
    int formations = 0;
    for (int start = 0, length = 1; start < rows; start += length) {
        int kind = kind_in_column(camp, &units[start]);
        for (length = 1;
             start + length < rows && kind_in_column(camp, &units[start + length]) == kind;) {
            length++;
        }
        int made = kind ? length / 3 : 0;
        int first = start + (camp->mistake == BACK_THREE_OF_A_RUN ? length % 3 : 0);
        if (made == 2 && camp->mistake == SIX_MAKE_ONE_FORMATION) {
            memset(&units[first + 3], 0, 3 * sizeof *units);
            made = 1;
        }
        if (made > 0 && camp->mistake == LONG_RUN_ALL_ATTACK) {
            memset(units + first + length - length % 3, 0, length % 3 * sizeof *units);
        }
        for (int i = 0; i < 3 * made; i++) {
            units[first + i].attacks = true;
        }
        formations += made;
    }
    return formations;
}

/* Rebuilds a column by taking one sort of unit after another: walls, old formations, new ones,
 * idle. */
static void line_up(Camp *camp, Unit *units, int minute) {
    const char *order = camp->mistake == WALLS_BEHIND_FORMATIONS ? "onwi" : "woni";
    Unit lined[DEPTH] = {0};
    int count = 0;
    for (; *order; order++) {
        for (const Unit *unit = units; unit < units + DEPTH && count < DEPTH; unit++) {
            if (*order == 'w' && (unit->state == WALL || unit->defends)) {
                lined[count++] = (Unit){.state = WALL};
            } else if (*order == 'n' && unit->attacks) {
                int due = minute + camp->charge[unit->kind] + (camp->mistake == DUE_A_MINUTE_LATE);
                lined[count++] = (Unit){.state = CHARGING, .kind = unit->kind, .due = due};
            } else if ((*order == 'o' && unit->state == CHARGING) ||
                       (*order == 'i' && unit->state == IDLE && !unit->defends && !unit->attacks)) {
                lined[count++] = *unit;
            }
        }
    }
    for (int row = 0; row < DEPTH; row++) {
        camp->overflowed |= row >= SIDE && lined[row].state == CHARGING;
        units[row] = row < SIDE || camp->mistake == PUSHED_OUT_RETURN ? lined[row] : (Unit){0};
    }
}

static void settle(Camp *camp, int minute) {
    int formed = 0;
    do {
        close_gaps(camp);
        formed = camp->mistake == ATTACK_TAKES_SHARED_SOLDIER ? 0 : mark_rows(camp);
        for (int column = 0; column < SIDE; column++) {
            formed += mark_column(camp, camp->grid[column]);
        }
        formed += camp->mistake == ATTACK_TAKES_SHARED_SOLDIER ? mark_rows(camp) : 0;
        camp->damage += 100L * (camp->mistake == SNAPSHOT_SCORES_ONCE ? formed > 0 : formed);
        for (int column = 0; column < SIDE; column++) {
            line_up(camp, camp->grid[column], minute);
        }
    } while (formed > 0 && camp->mistake != NO_CASCADE);
}

/* Returns whether anything was charging. */
static bool launch(Camp *camp) {
    int cells[SIDE] = {0};
    int total = 0;
    bool charging = false;
    for (int column = 0; column < SIDE; column++) {
        for (Unit *unit = camp->grid[column]; unit < camp->grid[column] + DEPTH; unit++) {
            charging |= unit->state == CHARGING;
            if (unit->state == CHARGING && unit->due <= camp->minute) {
                cells[unit->kind]++;
                total++;
                *unit = (Unit){0};
            }
        }
    }
    for (int kind = 1; kind < SIDE; kind++) {
        long multiplier = camp->mistake == NO_MULTIPLIER        ? 1
                          : camp->mistake == MULTIPLIER_BY_KIND ? cells[kind] / 3
                                                                : total / 3;
        camp->damage += multiplier * (cells[kind] / 3) * camp->attack[kind];
    }
    close_gaps(camp);
    if (camp->mistake != NO_SETTLING_AFTER_LAUNCH) {
        settle(camp, camp->minute - (camp->mistake == CASCADE_DUE_A_MINUTE_EARLY));
    }
    return charging;
}

static void remove_unit(Camp *camp, Unit *units, int row) {
    State state = units[row].state;
    if (state == IDLE || (state == WALL && camp->mistake != WALLS_CANNOT_BE_REMOVED)) {
        units[row] = (Unit){0};
    } else if (state == CHARGING && camp->mistake == FORMATIONS_CAN_BE_REMOVED) {
        int walls = 0;
        while (units[walls].state == WALL) {
            walls++;
        }
        memset(&units[row - (row - walls) % 3], 0, 3 * sizeof *units);
    } else if ((state == EMPTY && camp->mistake == REMOVING_EMPTY_TAKES_NO_MINUTE) ||
               (state == CHARGING && camp->mistake == REMOVING_FORMATION_TAKES_NO_MINUTE)) {
        camp->minute--;
    }
}

static void obey(Camp *camp, const char **input) {
    int op = next_int(input);
    Unit *units = camp->grid[next_int(input) - 1];
    int value = next_int(input);
    if (op == 1) {
        remove_unit(camp, units, value - 1);
    } else if (units[SIDE - 1].state == EMPTY) {
        units[SIDE - 1] = (Unit){.state = IDLE, .kind = value};
    } else if (camp->mistake == ADDED_TO_FULL_COLUMN_MATCHES) {
        units[SIDE] = (Unit){.state = IDLE, .kind = value};
    }
    settle(camp, camp->minute);
}

static void read_camp(Camp *camp, const char **input, int kinds) {
    for (int i = 1; i <= kinds; i++) {
        int id = next_int(input);
        id = camp->mistake == IDS_IN_LISTED_ORDER ? i : id;
        camp->attack[id] = next_int(input);
        camp->charge[id] = next_int(input);
    }
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            int kind = next_char(input) - '0';
            bool after_gap = row > 0 && camp->grid[column][row - 1].state == EMPTY;
            if (kind > 0 && !(after_gap && camp->mistake == GAP_ENDS_THE_COLUMN)) {
                camp->grid[column][row] = (Unit){.state = IDLE, .kind = kind};
            }
        }
    }
}

static const char *solve(const char *input, int mistake) {
    Camp camp = {.mistake = mistake};
    int kinds = next_int(&input);
    int commands = next_int(&input);
    read_camp(&camp, &input, kinds);
    settle(&camp, 0);
    while (commands-- > 0 && !camp.overflowed) {
        camp.minute++;
        if (mistake == COMMAND_BEFORE_LAUNCH) {
            obey(&camp, &input);
            launch(&camp);
        } else {
            launch(&camp);
            obey(&camp, &input);
        }
    }
    do {
        camp.minute++;
    } while (mistake != ENDS_AT_LAST_COMMAND && !camp.overflowed && launch(&camp));
    return camp.overflowed ? NULL : format("%ld\n", camp.damage);
}

const Naive naive_siege = {"siege", solve, mistakes, COUNT_OF(mistakes)};
