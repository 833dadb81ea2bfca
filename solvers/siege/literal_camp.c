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

static int rows_matched(const Camp *camp) {
    return camp->cause == LAST_ROW_NOT_MATCHED ? CAMP_SIDE - 1
           : camp->cause == ADDED_TO_FULL_COLUMN_MATCHES ||
                   camp->cause == PUSHED_OUT_LOST_AFTER_CASCADE
               ? CAMP_SIDE + 2
               : CAMP_SIDE;
}

static int columns_matched(const Camp *camp) {
    return CAMP_SIDE - (camp->cause == LAST_COLUMN_NOT_MATCHED);
}

static int kind_in_row(size_t cause, const Unit *unit) {
    bool counts = unit->state == IDLE
                      ? !(unit->attacks && cause == ATTACK_TAKES_SHARED_SOLDIER)
                      : cause == (unit->state == WALL ? WALLS_MATCH_AS_SOLDIERS
                                                      : CHARGING_SOLDIERS_MAKE_WALLS);
    return counts ? unit->kind : 0;
}

static int score_of_run(size_t cause, int length) {
    return cause == LONG_RUN_SCORES_EACH_THREE ? length - 2
           : cause == EACH_WALL_SCORES         ? length
           : cause == RUN_OF_SIX_SCORES_TWICE  ? length / 3
                                               : 1;
}

/* Marks the idle soldiers of a run, and returns its score. */
static int mark_run(Camp *camp, int row, int start, int length, bool only_if_shared) {
    size_t cause = camp->cause;
    bool idle = false;
    bool shared = false;
    for (int column = start; column < start + length; column++) {
        idle |= camp->grid[column][row].state == IDLE;
        shared |= camp->grid[column][row].attacks;
    }
    if (!idle || (only_if_shared && !shared) || (length > 3 && cause == LONG_RUN_IGNORED)) {
        return 0;
    }
    for (int i = 0; i < (cause == LONG_RUN_WALLS_ONLY_THREE ? 3 : length); i++) {
        Unit *unit = &camp->grid[start + i][row];
        unit->defends = unit->state == IDLE;
    }
    return score_of_run(cause, length);
}

static int mark_row(Camp *camp, int row, bool only_if_shared) {
    int columns = columns_matched(camp);
    int score = 0;
    for (int start = 0, end = 0; start < columns; start = end) {
        int kind = kind_in_row(camp->cause, &camp->grid[start][row]);
        for (end = start + 1;
             end < columns && kind_in_row(camp->cause, &camp->grid[end][row]) == kind;) {
            end++;
        }
        if (kind != 0 && end - start >= 3) {
            score += mark_run(camp, row, start, end - start, only_if_shared);
        }
    }
    return camp->cause == RUNS_IN_A_ROW_SCORE_ONCE ? score > 0 : score;
}

static int mark_rows(Camp *camp, bool only_if_shared) {
    size_t cause = camp->cause;
    bool one_row = cause == FRONT_RUN_FIRST || cause == BACK_RUN_FIRST;
    int rows = cause == NO_DEFENCES ? 0 : rows_matched(camp);
    int score = 0;
    for (int i = 0; i < rows && !(one_row && score > 0); i++) {
        score += mark_row(camp, cause == BACK_RUN_FIRST ? rows - 1 - i : i, only_if_shared);
    }
    return score;
}

static int kind_in_column(size_t cause, const Unit *unit) {
    bool taken = unit->defends && cause == DEFENCE_TAKES_SHARED_SOLDIER;
    return unit->state == IDLE && !taken ? unit->kind : 0;
}

/* Marks the attack formations in a run of three or more, and returns their score. */
static int mark_attacks(size_t cause, Unit *run, int length, bool only_if_shared) {
    bool shared = run[0].defends || run[1].defends || run[2].defends;
    if ((only_if_shared && !shared) || (length > 3 && cause == RUN_OF_FOUR_IGNORED)) {
        return 0;
    }
    int formations = cause == SIX_MAKE_ONE_FORMATION || cause == SECOND_THREE_WAIT ? 1 : length / 3;
    int first = cause == BACK_THREE_OF_A_RUN ? length % 3 : 0;
    for (int i = 0; i < 3 * formations; i++) {
        run[first + i].attacks = true;
        run[first + i].leads = i % 3 == 0;
    }
    for (int i = 3 * formations; i < length; i++) {
        run[i].attacks |= cause == FOURTH_SOLDIER_CHARGES;
        if (cause == FOURTH_SOLDIER_VANISHES ||
            (cause == SIX_MAKE_ONE_FORMATION && length >= 6 && i < 6)) {
            run[i].state = EMPTY;
        }
    }
    return cause == RUN_OF_FOUR_SCORES_TWICE ? length - 2 : formations;
}

static int mark_column(const Camp *camp, Unit *units, bool only_if_shared) {
    size_t cause = camp->cause;
    int rows = rows_matched(camp);
    int score = 0;
    for (int start = 0, end = 0; start < rows; start = end) {
        if (units[start].state == CHARGING && cause == ONE_FORMATION_PER_COLUMN) {
            break;
        }
        int kind = kind_in_column(cause, &units[start]);
        for (end = start + 1;
             kind != 0 && end < rows && kind_in_column(cause, &units[end]) == kind;) {
            end++;
        }
        if (end - start >= 3) {
            score += mark_attacks(cause, units + start, end - start, only_if_shared);
        }
    }
    return score;
}

static int mark_columns(Camp *camp, bool only_if_shared) {
    int score = 0;
    for (int column = 0; column < columns_matched(camp); column++) {
        score += mark_column(camp, camp->grid[column], only_if_shared);
    }
    return score;
}

/* A reading that takes one sort of formation first still lets a shared soldier serve both. */
static Score mark_snapshot(Camp *camp, bool in_cascade) {
    size_t cause = camp->cause;
    Score score = {0};
    if (cause == ATTACK_TAKES_SHARED_SOLDIER || cause == ATTACKS_BEFORE_DEFENCES) {
        score.attacks = mark_columns(camp, false);
        score.defences = mark_rows(camp, cause == ATTACKS_BEFORE_DEFENCES && score.attacks > 0);
        return score;
    }
    if (!in_cascade || cause != CASCADE_ONLY_IN_COLUMNS) {
        score.defences = mark_rows(camp, false);
    }
    if (!in_cascade || cause != CASCADE_ONLY_IN_ROWS) {
        score.attacks = mark_columns(camp, cause == DEFENCES_BEFORE_ATTACKS && score.defences > 0);
    }
    return score;
}

static int hundreds(size_t cause, Score score, bool in_cascade) {
    switch (cause) {
    case SNAPSHOT_SCORES_ONCE:
        return 1;
    case DEFENCES_TOGETHER_SCORE_ONCE:
        return (score.defences > 0) + score.attacks;
    case ATTACKS_TOGETHER_SCORE_ONCE:
        return score.defences + (score.attacks > 0);
    case ATTACKS_SCORE_NOTHING:
        return score.defences;
    case DEFENCES_SCORE_NOTHING:
        return score.attacks;
    case FORMING_SCORES_NOTHING:
        return 0;
    default:
        return in_cascade && cause == CASCADE_SCORES_NOTHING ? 0 : score.defences + score.attacks;
    }
}

/* A column lines up by rank, and units of one rank keep their order. */
typedef struct {
    int old_wall, new_wall, old_formation, new_formation;
} Ranks;

enum { IDLE_RANK = 3, NO_RANK = -1 };

static Ranks ranks_of(size_t cause) {
    switch (cause) {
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
    size_t cause = camp->cause;
    Ranks ranks = ranks_of(cause);
    int32_t start = minute + (cause == DUE_A_MINUTE_LATE) - (cause == DUE_A_MINUTE_EARLY);
    Unit lined[2 * GRID_ROWS] = {0};
    int count = 0;
    for (int rank = 0; rank <= IDLE_RANK; rank++) {
        for (const Unit *unit = units; unit < units + GRID_ROWS; unit++) {
            if (unit->defends && rank == ranks.new_wall &&
                !(unit->attacks && cause == SHARED_SOLDIER_MAKES_NO_WALL)) {
                lined[count++] = (Unit){.state = WALL, .kind = unit->kind};
            }
            if (unit->attacks && rank == ranks.new_formation) {
                lined[count++] = (Unit){.state = CHARGING,
                                        .kind = unit->kind,
                                        .leads = unit->leads,
                                        .due = start + camp->charge[unit->kind]};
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
    for (int column = 0; column < CAMP_SIDE && camp->cause != PUSHED_OUT_RETURN; column++) {
        Unit *units = camp->grid[column];
        for (int row = CAMP_SIDE; row < GRID_ROWS && units[row].state != EMPTY; row++) {
            camp->overflowed |= units[row].state == CHARGING;
            units[row] = (Unit){0};
        }
    }
}

void camp_settle(Camp *camp, int32_t minute) {
    size_t cause = camp->cause;
    int snapshots = cause == NO_CASCADE ? 1 : cause == CASCADE_STOPS_AT_TWO ? 2 : INT32_MAX;
    camp_close_gaps(camp);
    for (int taken = 0; taken < snapshots; taken++) {
        Score score = mark_snapshot(camp, taken > 0);
        if (score.defences + score.attacks == 0) {
            break;
        }
        camp->damage += 100 * hundreds(cause, score, taken > 0);
        for (int column = 0; column < CAMP_SIDE; column++) {
            if (has_marks(camp->grid[column])) {
                line_up(camp, camp->grid[column], minute);
            }
        }
        if (cause != PUSHED_OUT_LOST_AFTER_CASCADE) {
            drop_those_outside(camp);
        }
    }
    drop_those_outside(camp);
}
