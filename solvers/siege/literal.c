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

static int32_t typed_kind(const Siege *siege, int row, int column, Causes causes) {
    return has(causes, CAMP_TRANSPOSED)    ? siege->camp[column][row]
           : has(causes, CAMP_UPSIDE_DOWN) ? siege->camp[CAMP_SIDE - 1 - row][column]
                                           : siege->camp[row][column];
}

static void start_battle(Battle *battle, const Siege *siege, Causes causes) {
    *battle = (Battle){.siege = siege, .camp = {.causes = causes}};
    Camp *camp = &battle->camp;
    const Soldier *soldiers = siege->soldiers.items;
    for (size_t i = 0; i < siege->soldiers.count; i++) {
        size_t id = has(causes, IDS_IN_LISTED_ORDER) ? i + 1 : (size_t)soldiers[i].id;
        id -= has(causes, KINDS_OFF_BY_ONE);
        bool swapped = has(causes, ATTACK_AND_CHARGE_SWAPPED);
        camp->attack[id] = swapped ? soldiers[i].charge : soldiers[i].attack;
        camp->charge[id] = swapped ? soldiers[i].attack : soldiers[i].charge;
    }
    for (int column = 0; column < CAMP_SIDE; column++) {
        for (int row = 0; row < CAMP_SIDE; row++) {
            int32_t kind = typed_kind(siege, row, column, causes);
            if (kind != 0) {
                camp->grid[column][row] = (Unit){.state = IDLE, .kind = (uint8_t)kind};
            } else if (has(causes, GAP_ENDS_THE_COLUMN)) {
                break;
            }
        }
    }
    if (!has(causes, GAPS_CLOSE_AFTER_FIRST_COMMAND)) {
        camp_settle(camp, 0);
    }
}

/* The formations that launch in one minute. A formation has one cell that leads it. */
typedef struct {
    int count, kinds;
    int charging; /* formations, before the launch */
    int by_kind[KINDS], by_column[CAMP_SIDE];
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
        volley->charging += unit->leads;
        if (unit->leads && volley->count > 0 && has(camp->causes, ONE_LAUNCH_A_MINUTE)) {
            return;
        }
        if (unit->due > due_by) {
            if (has(camp->causes, OLDEST_LAUNCHES_FIRST)) {
                return;
            }
            continue;
        }
        if (unit->leads) {
            volley->formations[volley->count].kind = unit->kind;
            volley->formations[volley->count++].column = column;
            volley->kinds += volley->by_kind[unit->kind]++ == 0;
            volley->by_column[column]++;
        }
        unit->leads = false;
        if (!has(camp->causes, LAUNCHED_FORMATIONS_STAY)) {
            *unit = (Unit){0};
        }
    }
}

static int multiplier(Causes causes, const Volley *volley, int index, bool after_commands) {
    switch (cause_among(causes, NO_MULTIPLIER, MULTIPLIER_COUNTS_UP)) {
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
    case MULTIPLIER_ONE_TOO_HIGH:
        return volley->count + 1;
    case MULTIPLIER_ONE_TOO_LOW:
        return volley->count - 1;
    case MULTIPLIER_COUNTS_KINDS:
        return volley->kinds;
    case MULTIPLIER_COUNTS_ALL_CHARGING:
        return volley->charging;
    case MULTIPLIER_COUNTS_UP:
        return index + 1;
    default:
        return after_commands && has(causes, LEFTOVERS_LAUNCH_ALONE) ? 1 : volley->count;
    }
}

static void launch(Battle *battle, bool after_commands) {
    Camp *camp = &battle->camp;
    Causes causes = camp->causes;
    bool all = after_commands && has(causes, LEFTOVERS_LAUNCH_TOGETHER);
    Volley volley = {0};
    for (int column = 0; column < CAMP_SIDE; column++) {
        leave_column(camp, column, all ? INT32_MAX : battle->clock, &volley);
    }
    if (volley.count == 0) {
        return;
    }
    int strikes = has(causes, LAUNCHES_SCORE_NOTHING)    ? 0
                  : has(causes, ATTACK_FOR_EACH_SOLDIER) ? 3
                                                         : 1;
    for (int i = 0; i < volley.count; i++) {
        camp->damage += (int64_t)strikes * camp->attack[volley.formations[i].kind] *
                        multiplier(causes, &volley, i, after_commands);
    }
    camp_close_gaps(camp);
    if (!has(causes, NO_SETTLING_AFTER_LAUNCH) &&
        !(after_commands && has(causes, NO_SETTLING_AFTER_LAST_COMMAND))) {
        camp_settle(camp, battle->clock - has(causes, CASCADE_DUE_A_MINUTE_EARLY));
    }
}

static void remove_unit(Battle *battle, Command command) {
    Causes causes = battle->camp.causes;
    bool swapped = has(causes, REMOVE_ROW_AND_COLUMN_SWAPPED);
    int column = (swapped ? command.row : command.column) - !has(causes, REMOVE_ONE_COLUMN_TOO_FAR);
    int row = (swapped ? command.column : command.row) - 1;
    row = (has(causes, REMOVE_COUNTS_FROM_THE_BACK) ? CAMP_SIDE - 1 - row : row) +
          has(causes, REMOVE_ONE_ROW_TOO_FAR);
    if (column == CAMP_SIDE || has(causes, REMOVALS_IGNORED)) {
        return;
    }
    Unit *units = battle->camp.grid[column];
    UnitState state = units[row].state;
    if (state == IDLE || (state == WALL && !has(causes, WALLS_CANNOT_BE_REMOVED))) {
        units[row] = (Unit){0};
    } else if (state == CHARGING && has(causes, FORMATIONS_CAN_BE_REMOVED)) {
        while (row > 0 && !units[row].leads) {
            row--;
        }
        memset(&units[row], 0, 3 * sizeof *units);
    } else if (state == CHARGING && has(causes, CHARGING_SOLDIER_CAN_BE_REMOVED)) {
        units[row + 1].leads |= units[row].leads && units[row + 1].state == CHARGING;
        units[row] = (Unit){0};
    } else if ((state == EMPTY && has(causes, REMOVING_EMPTY_TAKES_NO_MINUTE)) ||
               (state == CHARGING && has(causes, REMOVING_FORMATION_TAKES_NO_MINUTE))) {
        battle->clock--;
    }
}

static void add_soldier(Battle *battle, Command command) {
    Causes causes = battle->camp.causes;
    bool swapped = has(causes, ADD_KIND_AND_COLUMN_SWAPPED);
    int column = (swapped ? command.kind : command.column) - !has(causes, ADD_ONE_COLUMN_TOO_FAR);
    if (column == CAMP_SIDE) {
        return;
    }
    Unit *units = battle->camp.grid[column];
    int row = CAMP_SIDE - 1 - has(causes, COLUMN_HOLDS_NINE);
    if (units[row].state != EMPTY) {
        battle->clock -= has(causes, ADDING_TO_FULL_COLUMN_TAKES_NO_MINUTE);
        if (has(causes, ADDED_TO_FULL_COLUMN_MATCHES)) {
            row++;
        } else if (!has(causes, ADDED_TO_FULL_COLUMN_REPLACES) || units[row].state != IDLE) {
            return;
        }
    }
    while (has(causes, ADDED_IN_FRONT) && row > 0 &&
           (units[row - 1].state == IDLE || units[row - 1].state == EMPTY)) {
        units[row] = units[row - 1];
        row--;
    }
    units[row] = (Unit){.state = IDLE, .kind = (uint8_t)(swapped ? command.column : command.kind)};
}

static void obey(Battle *battle, Command command) {
    if (command.op == OP_ADD) {
        camp_close_gaps(&battle->camp);
        add_soldier(battle, command);
    } else {
        remove_unit(battle, command);
    }
    if (has(battle->camp.causes,
            command.op == OP_ADD ? NO_MATCHING_AFTER_ADD : NO_MATCHING_AFTER_REMOVE)) {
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
    Causes causes = battle->camp.causes;
    const Command *commands = battle->siege->commands.items;
    size_t count = battle->siege->commands.count;
    size_t played = battle->minutes_played;
    if (played >= count &&
        (has(causes, ENDS_AT_LAST_COMMAND) || !is_charging(&battle->camp) ||
         (has(causes, ENDS_A_MINUTE_AFTER_LAST_COMMAND) && played > count) ||
         (has(causes, ENDS_A_MINUTE_SHORT) && played - count == SIEGE_MAX_CHARGE - 1) ||
         (has(causes, ENDS_AFTER_TEN_MINUTES) && played - count == SIEGE_MAX_CHARGE))) {
        return false;
    }
    battle->minutes_played++;
    battle->clock++;
    if (played == count && has(causes, MINUTE_AFTER_LAST_COMMAND_SKIPPED)) {
        return true;
    }
    if (!has(causes, COMMAND_BEFORE_LAUNCH)) {
        launch(battle, played >= count);
    }
    if (played + has(causes, LAST_COMMAND_SKIPPED) < count &&
        !(played == 0 && has(causes, FIRST_COMMAND_SKIPPED))) {
        obey(battle, commands[played]);
    }
    if (has(causes, COMMAND_BEFORE_LAUNCH)) {
        launch(battle, played >= count);
    }
    return true;
}

static bool solve(const void *instance, Causes causes, ValueSink *output, Memory *memory,
                  Fault *fault) {
    (void)memory;
    Battle battle;
    start_battle(&battle, instance, causes);
    while (play_minute(&battle)) {
    }
    /* A wrong program plays on regardless, and prints something. */
    if (battle.camp.overflowed && causes.first == NO_CAUSE) {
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
    start_battle(&right, instance, one_cause(NO_CAUSE));
    start_battle(&wrong, instance, one_cause(cause));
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
