/* Each command is the best of many that are tried on a copy of the game. The copy is also played to
 * its end, and a command is taken only if that meets the requirements. So the game could stop after
 * any command, and needs no backtracking. */
#include "solvers/siege/grow_game.h"

enum {
    CANDIDATES = 100,
    QUIET_CANDIDATES = 8,
    NEW = 1000000, /* the worth of a feature that the game has not shown */
    RARE = NEW / 2,
    ALL_COMMANDS = CAMP_SIDE * (CAMP_SIDE + SIEGE_MAX_KINDS),
};

typedef struct {
    Random *random;
    const GameRequirements *required;
    int32_t kinds;
    Game game;
    /* A feature is worth less each time that it is used: NEW less its discount. */
    int32_t uses[FEATURE_COUNT], discounts[FEATURE_COUNT];
} Growth;

/* Plays a command and then the rest of the game on a copy. Returns whether that meets the
 * requirements.
 */
static bool try_command(const Growth *growth, const Command *command, bool last, FeatureLog *log) {
    Game game = growth->game;
    feature_log_start(log, &game, last ? (size_t)game.minute + 1 : SIEGE_CONTEST_COMMANDS);
    bool defined = game_play_minute(&game, command);
    while (defined && game_is_charging(&game) && !(growth->required->fair && log->referee.first)) {
        defined = game_play_minute(&game, NULL);
    }
    return defined && !(growth->required->fair && log->referee.first);
}

static int32_t worth(const Growth *growth, const FeatureLog *log) {
    int32_t total = 0;
    for (size_t feature = 0; feature < FEATURE_COUNT; feature++) {
        total += log->shown[feature] * (NEW - growth->discounts[feature]);
    }
    return total;
}

static int32_t idle_kind(const Game *game, int32_t column, int32_t row) {
    if (column < 0 || column >= CAMP_SIDE) {
        return 0;
    }
    int32_t index = row - first_idle_row(&game->columns[column]);
    return index >= 0 && index < game->columns[column].idle_count
               ? game->columns[column].idle[index]
               : 0;
}

static int32_t height_of(const Column *column) {
    return first_idle_row(column) + column->idle_count;
}

/* Most often of a kind that stands nearby, which is what makes runs possible. */
static Command any_addition(Growth *growth) {
    static const int32_t nearby[][2] = {{0, -1}, {0, -2},  {-1, 0}, {1, 0},  {-2, 0},
                                        {2, 0},  {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    int32_t column = random_in(growth->random, 0, CAMP_SIDE - 1);
    const int32_t *offset = RANDOM_ITEM(growth->random, nearby);
    int32_t row = height_of(&growth->game.columns[column]);
    int32_t kind = idle_kind(&growth->game, column + offset[0], row + offset[1]);
    if (kind == 0 || random_one_in(growth->random, 4)) {
        kind = random_in(growth->random, 1, growth->kinds);
    }
    return (Command){.op = OP_ADD, .column = column + 1, .kind = kind};
}

static Command any_removal(Growth *growth, bool of_wall) {
    int32_t index = random_in(growth->random, 0, CAMP_SIDE - 1);
    const Column *column = &growth->game.columns[index];
    int32_t rows = of_wall ? column->walls : height_of(column) + !growth->required->fair;
    rows = rows < 1 ? 1 : rows > CAMP_SIDE ? CAMP_SIDE : rows;
    return (Command){
        .op = OP_REMOVE, .column = index + 1, .row = random_in(growth->random, 1, rows)};
}

/* Formations turn soldiers into walls or take them away. Quiet commands undo that. A wasted
 * command does nothing, which takes a ruling. */
typedef enum { AIM_FEATURES, AIM_REFILL, AIM_CLEAR_WALLS, AIM_WASTE } Aim;

static Aim choose_aim(Growth *growth) {
    int32_t idle = 0;
    int32_t walls = 0;
    for (int32_t i = 0; i < CAMP_SIDE; i++) {
        idle += growth->game.columns[i].idle_count;
        walls += growth->game.columns[i].walls;
    }
    if (random_one_in(growth->random, 15)) {
        return AIM_FEATURES;
    }
    if (!growth->required->fair && game_is_charging(&growth->game) &&
        random_one_in(growth->random, 5)) {
        return AIM_WASTE;
    }
    /* Each sum is compared with a random bound, so that the camp hovers around a crowded state. */
    if (walls > random_in(growth->random, 4, 20)) {
        return AIM_CLEAR_WALLS;
    }
    return idle < random_in(growth->random, 55, 75) ? AIM_REFILL : AIM_FEATURES;
}

/* The candidates in a fixed order: each column's removals, then its additions. */
static bool nth_command(const Growth *growth, int32_t number, Command *command) {
    int32_t column = number % CAMP_SIDE + 1;
    int32_t value = number / CAMP_SIDE + 1;
    *command = value <= CAMP_SIDE
                   ? (Command){.op = OP_REMOVE, .column = column, .row = value}
                   : (Command){.op = OP_ADD, .column = column, .kind = value - CAMP_SIDE};
    return command->kind <= growth->kinds;
}

/* Tries every command, from a random one on. `feature` may be NO_INDEX. */
static bool find_command(Growth *growth, size_t feature, bool last, Command *command) {
    int32_t start = random_in(growth->random, 0, ALL_COMMANDS - 1);
    for (int32_t i = 0; i < ALL_COMMANDS; i++) {
        FeatureLog log;
        if (nth_command(growth, (start + i) % ALL_COMMANDS, command) &&
            try_command(growth, command, last, &log) &&
            (feature == NO_INDEX || log.shown[feature])) {
            return true;
        }
    }
    return false;
}

static bool has_pair_at_back(const Column *column) {
    return column->idle_count > 0 && would_make_three(column, column->idle[column->idle_count - 1]);
}

/* A mistake in timing shows in little but the multiplier. This looks for an addition that
 * completes an attack that will launch together with another. */
static bool join_a_volley(Growth *growth, Command *command) {
    const Game *game = &growth->game;
    for (int32_t index = 0; index < CAMP_SIDE; index++) {
        const Column *column = &game->columns[index];
        if (!has_pair_at_back(column) || height_of(column) == CAMP_SIDE) {
            continue;
        }
        *command = (Command){
            .op = OP_ADD, .column = index + 1, .kind = column->idle[column->idle_count - 1]};
        FeatureLog log;
        if (game_count_due(game, game->minute + 1 + game->kinds[command->kind].charge) > 0 &&
            try_command(growth, command, false, &log)) {
            return true;
        }
    }
    return false;
}

/* An addition that refills the camp should form nothing, and is best if it leaves a pair. */
static int32_t refill_worth(const Growth *growth, const Command *command, const FeatureLog *log) {
    const Column *column = &growth->game.columns[command->column - 1];
    if (log->shown[SHOWS_DEFENCE_AFTER + EVENT_ADD] || log->shown[SHOWS_ATTACK_AFTER + EVENT_ADD] ||
        log->shown[SHOWS_EVENT + EVENT_ADD_TO_FULL]) {
        return 0;
    }
    bool pairs = column->idle_count > 0 && column->idle[column->idle_count - 1] == command->kind;
    return has_pair_at_back(column) ? 1 : pairs ? 3 : 2;
}

static int32_t score(const Growth *growth, Aim aim, const Command *command, const FeatureLog *log) {
    int32_t features = worth(growth, log);
    const bool *shown = log->shown + SHOWS_EVENT;
    if (aim == AIM_WASTE) {
        return shown[EVENT_ADD_TO_FULL] || shown[EVENT_REMOVE_EMPTY] ||
                       shown[EVENT_REMOVE_FORMATION]
                   ? features
                   : 0;
    }
    if (aim == AIM_REFILL && features < RARE) {
        return refill_worth(growth, command, log);
    }
    return features;
}

static bool choose_command(Growth *growth, Command *chosen) {
    if (join_a_volley(growth, chosen)) {
        return true;
    }
    Aim aim = choose_aim(growth);
    bool quiet = aim == AIM_REFILL || aim == AIM_CLEAR_WALLS;
    int32_t best = -1;
    for (int32_t tried = 0; tried < (quiet ? QUIET_CANDIDATES : CANDIDATES); tried++) {
        bool adds = quiet ? aim == AIM_REFILL : random_one_in(growth->random, 3);
        Command command = adds ? any_addition(growth) : any_removal(growth, aim == AIM_CLEAR_WALLS);
        FeatureLog log;
        int32_t value =
            try_command(growth, &command, false, &log) ? score(growth, aim, &command, &log) : -1;
        if (value > best) {
            best = value;
            *chosen = command;
        }
    }
    return best >= 0 || find_command(growth, NO_INDEX, false, chosen);
}

static bool play(Growth *growth, const Command *command) {
    FeatureLog log;
    feature_log_start(&log, &growth->game, SIEGE_CONTEST_COMMANDS);
    bool defined = game_play_minute(&growth->game, command);
    growth->game.observer = NULL;
    for (size_t feature = 0; feature < FEATURE_COUNT; feature++) {
        int32_t uses = growth->uses[feature] += log.shown[feature];
        growth->discounts[feature] = NEW - NEW / (1 + uses * uses);
    }
    return defined;
}

bool grow_game(Random *random, const GameRequirements *required, Siege *siege) {
    Growth growth = {
        .random = random, .required = required, .kinds = (int32_t)siege->soldiers.count};
    Command *commands = siege->commands.items;
    FeatureLog log;
    if (!game_start(&growth.game, siege, NULL) || growth.game.damage > 0 ||
        (required->first_count > 0 && !try_command(&growth, required->first, false, &log))) {
        return false;
    }
    for (size_t count = 1; count <= siege->commands.count; count++) {
        Command *command = &commands[count - 1];
        if (count >= required->least && find_command(&growth, required->ending, true, command)) {
            siege->commands.count = siege->commands.announced = count;
            return true;
        }
        if (count <= required->first_count) {
            *command = required->first[count - 1];
        } else if (!choose_command(&growth, command)) {
            return false;
        }
        if (!play(&growth, command)) {
            return false;
        }
    }
    return false;
}
