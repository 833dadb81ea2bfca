#include "solvers/siege/literal_camp.h"

#include <string.h>

#include "solvers/siege/causes.h"

void camp_close_gaps(Camp *camp) {
    for (int column = 0; column < CAMP_SIDE; column++) {
        Unit *units = camp->grid[column];
        for (int row = 0, filled = 0; row < GRID_ROWS; row++) {
            if (units[row].state != EMPTY && row != filled++) {
                units[filled - 1] = units[row];
                units[row] = (Unit){0};
            }
        }
    }
}

/* What a snapshot has marked, counted in hundreds of damage. */
typedef struct {
    int defences, attacks;
} Score;

/* The part of the camp in which a sort of formation is looked for. The ends are outside it. */
typedef struct {
    int first_row, end_row, first_column, end_column;
} Area;

static Area area_matched(Causes causes, bool attacks) {
    bool past_the_back =
        has(causes, ADDED_TO_FULL_COLUMN_MATCHES) || has(causes, PUSHED_OUT_LOST_AFTER_CASCADE);
    Area area = {has(causes, FIRST_ROW_NOT_MATCHED) ||
                     has(causes, attacks ? ATTACKS_MISS_FIRST_ROW : DEFENCES_MISS_FIRST_ROW),
                 CAMP_SIDE + 2 * past_the_back,
                 has(causes, FIRST_COLUMN_NOT_MATCHED) ||
                     has(causes, attacks ? ATTACKS_MISS_FIRST_COLUMN : DEFENCES_MISS_FIRST_COLUMN),
                 CAMP_SIDE};
    area.end_row -= has(causes, LAST_ROW_NOT_MATCHED) ||
                    has(causes, attacks ? ATTACKS_MISS_LAST_ROW : DEFENCES_MISS_LAST_ROW);
    area.end_column -= has(causes, LAST_COLUMN_NOT_MATCHED) ||
                       has(causes, attacks ? ATTACKS_MISS_LAST_COLUMN : DEFENCES_MISS_LAST_COLUMN);
    return has(causes, attacks ? NO_ATTACKS : NO_DEFENCES) ? (Area){0} : area;
}

static int kind_in_row(Causes causes, const Unit *unit) {
    bool counts = unit->state == IDLE
                      ? !(unit->attacks && has(causes, ATTACK_TAKES_SHARED_SOLDIER))
                      : has(causes, unit->state == WALL ? WALLS_MATCH_AS_SOLDIERS
                                                        : CHARGING_SOLDIERS_MAKE_WALLS);
    return counts ? unit->kind : 0;
}

static int score_of_run(Causes causes, int length) {
    return has(causes, LONG_RUN_SCORES_EACH_THREE) ? length - 2
           : has(causes, EACH_WALL_SCORES)         ? length
           : has(causes, RUN_OF_SIX_SCORES_TWICE)  ? length / 3
                                                   : 1;
}

/* Marks the idle soldiers of a run, and returns its score. */
static int mark_run(Camp *camp, int row, int start, int length, bool only_if_shared) {
    Causes causes = camp->causes;
    bool idle = false;
    bool shared = false;
    for (int column = start; column < start + length; column++) {
        idle |= camp->grid[column][row].state == IDLE;
        shared |= camp->grid[column][row].attacks;
    }
    if (!idle || (only_if_shared && !shared) ||
        has(causes, length > 3 ? LONG_RUN_IGNORED : DEFENCE_NEEDS_FOUR) ||
        (start + length == CAMP_SIDE && has(causes, RUN_AT_ROW_END_MISSED))) {
        return 0;
    }
    for (int i = 0; i < (has(causes, LONG_RUN_WALLS_ONLY_THREE) ? 3 : length); i++) {
        Unit *unit = &camp->grid[start + i][row];
        unit->defends = unit->state == IDLE;
    }
    return score_of_run(causes, length);
}

static int mark_row(Camp *camp, const Area *area, int row, bool only_if_shared) {
    int columns = area->end_column;
    int score = 0;
    for (int start = area->first_column, end = 0; start < columns; start = end) {
        int kind = kind_in_row(camp->causes, &camp->grid[start][row]);
        for (end = start + 1;
             end < columns && kind_in_row(camp->causes, &camp->grid[end][row]) == kind;) {
            end++;
        }
        if (kind != 0 && end - start >= 3) {
            score += mark_run(camp, row, start, end - start, only_if_shared);
        }
    }
    return has(camp->causes, RUNS_IN_A_ROW_SCORE_ONCE) ? score > 0 : score;
}

static int mark_rows(Camp *camp, bool only_if_shared) {
    Causes causes = camp->causes;
    bool one_row = has(causes, FRONT_RUN_FIRST) || has(causes, BACK_RUN_FIRST);
    Area area = area_matched(causes, false);
    int score = 0;
    for (int i = 0; i < area.end_row - area.first_row && !(one_row && score > 0); i++) {
        int row = has(causes, BACK_RUN_FIRST) ? area.end_row - 1 - i : area.first_row + i;
        score += mark_row(camp, &area, row, only_if_shared);
    }
    return score;
}

static int kind_in_column(Causes causes, const Unit *unit) {
    bool taken = unit->defends && has(causes, DEFENCE_TAKES_SHARED_SOLDIER);
    return unit->state == IDLE && !taken ? unit->kind : 0;
}

/* Marks the attack formations in a run of three or more, and returns their score. */
static int mark_attacks(Causes causes, Unit *run, int length, bool only_if_shared) {
    bool shared = run[0].defends || run[1].defends || run[2].defends;
    if ((only_if_shared && !shared) ||
        has(causes, length > 3 ? RUN_OF_FOUR_IGNORED : ATTACK_NEEDS_FOUR)) {
        return 0;
    }
    int formations =
        has(causes, SIX_MAKE_ONE_FORMATION) || has(causes, SECOND_THREE_WAIT) ? 1 : length / 3;
    int first = has(causes, BACK_THREE_OF_A_RUN) ? length % 3 : 0;
    for (int i = 0; i < 3 * formations; i++) {
        run[first + i].attacks = true;
        run[first + i].leads = i % 3 == 0;
    }
    for (int i = 3 * formations; i < length; i++) {
        run[i].attacks |= has(causes, FOURTH_SOLDIER_CHARGES);
        if (has(causes, FOURTH_SOLDIER_VANISHES) ||
            (has(causes, SIX_MAKE_ONE_FORMATION) && length >= 6 && i < 6)) {
            run[i].state = EMPTY;
        }
    }
    return has(causes, RUN_OF_FOUR_SCORES_TWICE) ? length - 2 : formations;
}

static int mark_column(Causes causes, const Area *area, Unit *units, bool only_if_shared) {
    int rows = area->end_row;
    int score = 0;
    for (int start = area->first_row, end = 0; start < rows; start = end) {
        if (units[start].state == CHARGING && has(causes, ONE_FORMATION_PER_COLUMN)) {
            break;
        }
        int kind = kind_in_column(causes, &units[start]);
        for (end = start + 1;
             kind != 0 && end < rows && kind_in_column(causes, &units[end]) == kind;) {
            end++;
        }
        if (end - start >= 3) {
            score += mark_attacks(causes, units + start, end - start, only_if_shared);
        }
    }
    return score;
}

static int mark_columns(Camp *camp, bool only_if_shared) {
    int score = 0;
    Area area = area_matched(camp->causes, true);
    for (int column = area.first_column; column < area.end_column; column++) {
        score += mark_column(camp->causes, &area, camp->grid[column], only_if_shared);
    }
    return score;
}

/* A reading that takes one sort of formation first still lets a shared soldier serve both. */
static Score mark_snapshot(Camp *camp, bool in_cascade) {
    Causes causes = camp->causes;
    Score score = {0};
    if (has(causes, ATTACK_TAKES_SHARED_SOLDIER) || has(causes, ATTACKS_BEFORE_DEFENCES)) {
        score.attacks = mark_columns(camp, false);
        score.defences = mark_rows(camp, has(causes, ATTACKS_BEFORE_DEFENCES) && score.attacks > 0);
        return score;
    }
    if (!in_cascade || !has(causes, CASCADE_ONLY_IN_COLUMNS)) {
        score.defences = mark_rows(camp, false);
    }
    if (!in_cascade || !has(causes, CASCADE_ONLY_IN_ROWS)) {
        score.attacks =
            mark_columns(camp, has(causes, DEFENCES_BEFORE_ATTACKS) && score.defences > 0);
    }
    return score;
}

static int hundreds(Causes causes, Score score, bool in_cascade) {
    int defences = has(causes, DEFENCES_SCORE_NOTHING)         ? 0
                   : has(causes, DEFENCES_TOGETHER_SCORE_ONCE) ? score.defences > 0
                                                               : score.defences;
    int attacks = has(causes, ATTACKS_SCORE_NOTHING)         ? 0
                  : has(causes, ATTACKS_TOGETHER_SCORE_ONCE) ? score.attacks > 0
                                                             : score.attacks;
    if (has(causes, FORMING_SCORES_NOTHING) ||
        (in_cascade && has(causes, CASCADE_SCORES_NOTHING))) {
        return 0;
    }
    return has(causes, SNAPSHOT_SCORES_ONCE) ? defences + attacks > 0 : defences + attacks;
}

/* A column lines up by rank, and units of one rank keep their order. */
typedef struct {
    int old_wall, new_wall, old_formation, new_formation;
} Ranks;

enum { IDLE_RANK = 3, NO_RANK = -1 };

static Ranks ranks_of(Causes causes) {
    switch (cause_among(causes, WALLS_BEHIND_FORMATIONS, WALLS_VANISH)) {
    case WALLS_BEHIND_FORMATIONS:
        return (Ranks){2, 2, 0, 1};
    case NEW_WALLS_BEHIND_FORMATIONS:
        return (Ranks){0, 1, 0, 2};
    case NEW_FORMATION_BEFORE_WALLS:
        return (Ranks){2, 0, 2, 1};
    case WALLS_STAY_IN_PLACE:
        return (Ranks){IDLE_RANK, IDLE_RANK, 1, 2};
    case FORMATIONS_STAY_IN_PLACE:
        return (Ranks){0, 0, IDLE_RANK, IDLE_RANK};
    case WALLS_VANISH:
        return (Ranks){0, NO_RANK, 1, 2};
    default:
        return (Ranks){0, 0, 1, 2};
    }
}

/* A soldier with both marks turns into two units. */
static void line_up(const Camp *camp, Unit *units, int32_t minute) {
    Causes causes = camp->causes;
    Ranks ranks = ranks_of(causes);
    int32_t start = minute + has(causes, DUE_A_MINUTE_LATE) - has(causes, DUE_A_MINUTE_EARLY);
    Unit lined[2 * GRID_ROWS] = {0};
    int count = 0;
    for (int rank = 0; rank <= IDLE_RANK; rank++) {
        for (const Unit *unit = units; unit < units + GRID_ROWS; unit++) {
            if (unit->defends && rank == ranks.new_wall &&
                !(unit->attacks && has(causes, SHARED_SOLDIER_MAKES_NO_WALL))) {
                lined[count++] = (Unit){.state = WALL, .kind = unit->kind};
            }
            if (unit->attacks && rank == ranks.new_formation) {
                lined[count++] = (Unit){
                    .state = CHARGING,
                    .kind = unit->kind,
                    .leads = unit->leads,
                    .due = start + (has(causes, CHARGE_IGNORED) ? 1 : camp->charge[unit->kind])};
            }
            int old_rank = unit->state == WALL       ? ranks.old_wall
                           : unit->state == CHARGING ? ranks.old_formation
                                                     : IDLE_RANK;
            if (unit->state != EMPTY && !unit->defends && !unit->attacks && rank == old_rank) {
                lined[count++] = *unit;
            }
        }
    }
    memcpy(units, lined, GRID_ROWS * sizeof *units);
}

static bool has_marks(const Unit *units) {
    for (int row = 0; row < GRID_ROWS; row++) {
        if (units[row].defends || units[row].attacks) {
            return true;
        }
    }
    return false;
}

static void drop_those_outside(Camp *camp) {
    for (int column = 0; column < CAMP_SIDE && !has(camp->causes, PUSHED_OUT_RETURN); column++) {
        Unit *units = camp->grid[column];
        for (int row = CAMP_SIDE; row < GRID_ROWS && units[row].state != EMPTY; row++) {
            camp->overflowed |= units[row].state == CHARGING;
            units[row] = (Unit){0};
        }
    }
}

void camp_settle(Camp *camp, int32_t minute) {
    Causes causes = camp->causes;
    /* A right snapshot uses up a soldier. With two mistakes it may not, so there is a bound. */
    int snapshots = has(causes, NO_CASCADE)             ? 1
                    : has(causes, CASCADE_STOPS_AT_TWO) ? 2
                                                        : CAMP_SIDE * GRID_ROWS;
    camp_close_gaps(camp);
    for (int taken = 0; taken < snapshots; taken++) {
        Score score = mark_snapshot(camp, taken > 0);
        if (score.defences + score.attacks == 0) {
            break;
        }
        camp->damage += 100 * hundreds(causes, score, taken > 0);
        for (int column = 0; column < CAMP_SIDE; column++) {
            if (has_marks(camp->grid[column])) {
                line_up(camp, camp->grid[column], minute);
            }
        }
        if (!has(causes, PUSHED_OUT_LOST_AFTER_CASCADE)) {
            drop_those_outside(camp);
        }
    }
    drop_those_outside(camp);
}
