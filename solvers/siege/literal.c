/* Plays the game on a grid of cells. This file has the commands, the launches and the clock, and
 * literal_camp.c the matching. */
#include "solvers/siege/literal.h"

#include <string.h>

#include "solvers/siege/causes.h"
#include "solvers/siege/literal_camp.h"

typedef struct {
    const Siege *siege;
    Camp camp;
    size_t minutes_played;
    int32_t clock; /* falls behind that in a reading where some commands take no time */
} Battle;

static int32_t typed_kind(const Siege *siege, int row, int column, size_t cause) {
    return cause == CAMP_TRANSPOSED    ? siege->camp[column][row]
           : cause == CAMP_UPSIDE_DOWN ? siege->camp[CAMP_SIDE - 1 - row][column]
                                       : siege->camp[row][column];
}

static void start_battle(Battle *battle, const Siege *siege, size_t cause) {
    *battle = (Battle){.siege = siege, .camp = {.cause = cause}};
    Camp *camp = &battle->camp;
    const Soldier *soldiers = siege->soldiers.items;
    for (size_t i = 0; i < siege->soldiers.count; i++) {
        size_t id = cause == IDS_IN_LISTED_ORDER ? i + 1 : (size_t)soldiers[i].id;
        bool swapped = cause == ATTACK_AND_CHARGE_SWAPPED;
        camp->attack[id] = swapped ? soldiers[i].charge : soldiers[i].attack;
        camp->charge[id] = swapped ? soldiers[i].attack : soldiers[i].charge;
    }
    for (int column = 0; column < CAMP_SIDE; column++) {
        for (int row = 0; row < CAMP_SIDE; row++) {
            int32_t kind = typed_kind(siege, row, column, cause);
            if (kind != 0) {
                camp->grid[column][row] = (Unit){.state = IDLE, .kind = (uint8_t)kind};
            } else if (cause == GAP_ENDS_THE_COLUMN) {
                break;
            }
        }
    }
    if (cause != GAPS_CLOSE_AFTER_FIRST_COMMAND) {
        camp_settle(camp, 0);
    }
}

/* The formations that launch in one minute. A formation has one cell that leads it. */
typedef struct {
    int count;
    int by_kind[SIEGE_MAX_KINDS + 1], by_column[CAMP_SIDE];
    struct {
        int kind, column;
    } formations[CAMP_SIDE * GRID_ROWS];
} Volley;

static void leave_column(Camp *camp, int column, int32_t due_by, Volley *volley) {
    Unit *units = camp->grid[column];
    for (Unit *unit = units; unit < units + GRID_ROWS && unit->state != EMPTY; unit++) {
        if (unit->state != CHARGING) {
            continue;
        }
        if (unit->due > due_by) {
            if (camp->cause == OLDEST_LAUNCHES_FIRST) {
                return;
            }
            continue;
        }
        if (unit->leads) {
            volley->formations[volley->count].kind = unit->kind;
            volley->formations[volley->count++].column = column;
            volley->by_kind[unit->kind]++;
            volley->by_column[column]++;
        }
        unit->leads = false;
        if (camp->cause != LAUNCHED_FORMATIONS_STAY) {
            *unit = (Unit){0};
        }
    }
}

static int multiplier(size_t cause, const Volley *volley, int index, bool after_commands) {
    switch (cause) {
    case LAUNCHES_SCORE_NOTHING:
        return 0;
    case ATTACK_FOR_EACH_SOLDIER:
        return 3 * volley->count;
    case NO_MULTIPLIER:
        return 1;
    case MULTIPLIER_BY_KIND:
        return volley->by_kind[volley->formations[index].kind];
    case MULTIPLIER_BY_COLUMN:
        return volley->by_column[volley->formations[index].column];
    case MULTIPLIER_AT_MOST_TWO:
        return volley->count > 1 ? 2 : 1;
    case MULTIPLIER_SQUARED:
        return volley->count * volley->count;
    case MULTIPLIER_COUNTS_UP:
        return index + 1;
    default:
        return after_commands && cause == LEFTOVERS_LAUNCH_ALONE ? 1 : volley->count;
    }
}

static void launch(Battle *battle, bool after_commands) {
    Camp *camp = &battle->camp;
    size_t cause = camp->cause;
    bool all = after_commands && cause == LEFTOVERS_LAUNCH_TOGETHER;
    Volley volley = {0};
    for (int column = 0; column < CAMP_SIDE; column++) {
        leave_column(camp, column, all ? INT32_MAX : battle->clock, &volley);
    }
    if (volley.count == 0) {
        return;
    }
    for (int i = 0; i < volley.count; i++) {
        camp->damage +=
            camp->attack[volley.formations[i].kind] * multiplier(cause, &volley, i, after_commands);
    }
    camp_close_gaps(camp);
    if (cause != NO_SETTLING_AFTER_LAUNCH &&
        !(after_commands && cause == NO_SETTLING_AFTER_LAST_COMMAND)) {
        camp_settle(camp, battle->clock - (cause == CASCADE_DUE_A_MINUTE_EARLY));
    }
}

static void remove_unit(Battle *battle, Command command) {
    size_t cause = battle->camp.cause;
    bool swapped = cause == REMOVE_ROW_AND_COLUMN_SWAPPED;
    Unit *units = battle->camp.grid[(swapped ? command.row : command.column) - 1];
    int row = (swapped ? command.column : command.row) - (cause != REMOVE_ONE_ROW_TOO_FAR);
    UnitState state = units[row].state;
    if (state == IDLE || (state == WALL && cause != WALLS_CANNOT_BE_REMOVED)) {
        units[row] = (Unit){0};
    } else if (state == CHARGING && cause == FORMATIONS_CAN_BE_REMOVED) {
        while (!units[row].leads) {
            row--;
        }
        memset(&units[row], 0, 3 * sizeof *units);
    } else if ((state == EMPTY && cause == REMOVING_EMPTY_TAKES_NO_MINUTE) ||
               (state == CHARGING && cause == REMOVING_FORMATION_TAKES_NO_MINUTE)) {
        battle->clock--;
    }
}

static void add_soldier(Battle *battle, Command command) {
    size_t cause = battle->camp.cause;
    Unit *units = battle->camp.grid[command.column - 1];
    int row = CAMP_SIDE - 1;
    if (units[row].state != EMPTY) {
        battle->clock -= cause == ADDING_TO_FULL_COLUMN_TAKES_NO_MINUTE;
        if (cause == ADDED_TO_FULL_COLUMN_MATCHES) {
            row++;
        } else if (cause != ADDED_TO_FULL_COLUMN_REPLACES || units[row].state != IDLE) {
            return;
        }
    }
    while (cause == ADDED_IN_FRONT && row > 0 &&
           (units[row - 1].state == IDLE || units[row - 1].state == EMPTY)) {
        units[row] = units[row - 1];
        row--;
    }
    units[row] = (Unit){.state = IDLE, .kind = (uint8_t)command.kind};
}

static void obey(Battle *battle, Command command) {
    if (command.op == OP_ADD) {
        camp_close_gaps(&battle->camp);
        add_soldier(battle, command);
    } else {
        remove_unit(battle, command);
    }
    if (command.op == OP_REMOVE && battle->camp.cause == NO_MATCHING_AFTER_REMOVE) {
        camp_close_gaps(&battle->camp);
    } else {
        camp_settle(&battle->camp, battle->clock);
    }
}

static bool is_charging(const Camp *camp) {
    for (int column = 0; column < CAMP_SIDE; column++) {
        for (int row = 0; row < GRID_ROWS; row++) {
            if (camp->grid[column][row].leads) {
                return true;
            }
        }
    }
    return false;
}

/* Returns false, having done nothing, if the game is over. */
static bool play_minute(Battle *battle) {
    size_t cause = battle->camp.cause;
    const Command *commands = battle->siege->commands.items;
    size_t count = battle->siege->commands.count;
    size_t played = battle->minutes_played;
    if (played >= count &&
        (cause == ENDS_AT_LAST_COMMAND || !is_charging(&battle->camp) ||
         (cause == ENDS_A_MINUTE_SHORT && played - count == SIEGE_MAX_CHARGE - 1))) {
        return false;
    }
    battle->minutes_played++;
    battle->clock++;
    if (cause != COMMAND_BEFORE_LAUNCH) {
        launch(battle, played >= count);
    }
    if (played + (cause == LAST_COMMAND_SKIPPED) < count) {
        obey(battle, commands[played]);
    }
    if (cause == COMMAND_BEFORE_LAUNCH) {
        launch(battle, played >= count);
    }
    return true;
}

static bool solve(const void *instance, size_t cause, ValueSink *output, Memory *memory,
                  Fault *fault) {
    (void)memory;
    Battle battle;
    start_battle(&battle, instance, cause);
    while (play_minute(&battle)) {
    }
    /* A wrong program plays on regardless, and prints something. */
    if (battle.camp.overflowed && cause == NO_CAUSE) {
        return fault_set(fault, FAULT_BROKEN_RULE, "a formation is pushed out of the camp");
    }
    output->put(output, battle.camp.damage);
    return true;
}

static bool look_alike(const Camp *a, const Camp *b) {
    for (int column = 0; column < CAMP_SIDE; column++) {
        for (int row = 0; row < CAMP_SIDE; row++) {
            Unit one = a->grid[column][row];
            Unit other = b->grid[column][row];
            if (one.state != other.state || (one.state > WALL && one.kind != other.kind)) {
                return false;
            }
        }
    }
    return a->damage == b->damage;
}

static int64_t parting_minute(const void *instance, size_t cause) {
    Battle right;
    Battle wrong;
    start_battle(&right, instance, NO_CAUSE);
    start_battle(&wrong, instance, cause);
    int64_t minute = 0;
    for (; look_alike(&right.camp, &wrong.camp); minute++) {
        bool right_goes_on = play_minute(&right);
        if (!play_minute(&wrong) && !right_goes_on) {
            return -1;
        }
    }
    return minute;
}

static uint64_t cost(const void *instance, bool one_value) {
    (void)one_value;
    const Siege *siege = instance;
    return (siege->commands.count + 50) * 700;
}

const LiteralSolver siege_literal = {siege_causes, SIEGE_CAUSES, solve, cost,
                                     .parting_minute = parting_minute};
