/* Each command is the best of many that are tried on a copy of the game. The copy is also played to
 * its end, and a command is taken only if that keeps the course. So the game could stop after any
 * command, and needs no backtracking. */
#include "solvers/siege/steer.h"

enum {
    CANDIDATES = 100,
    QUIET_CANDIDATES = 8,
    NEW = 1000000, /* the worth of a feature that the game has not shown */
    RARE = NEW / 2,
    ALL_COMMANDS = CAMP_SIDE * (CAMP_SIDE + SIEGE_MAX_KINDS),
};

typedef struct {
    Random *random;
    const Course *course;
    int32_t kinds;
    Game game;
    int32_t uses[FEATURE_COUNT];
} Steering;

/* Plays a command and then the rest of the game on a copy. Returns whether that keeps the course.
 */
static bool try_command(const Steering *steering, const Command *command, bool last,
                        FeatureLog *log) {
    Game game = steering->game;
    feature_log_start(log, &game, last ? (size_t)game.minute + 1 : SIEGE_CONTEST_COMMANDS);
    bool defined = game_play_minute(&game, command);
    while (defined && game_is_charging(&game) && !(steering->course->fair && log->referee.first)) {
        defined = game_play_minute(&game, NULL);
    }
    return defined && !(steering->course->fair && log->referee.first);
}

/* A feature is worth less each time that it is used. */
static int32_t worth(const Steering *steering, const FeatureLog *log) {
    int32_t total = 0;
    for (size_t feature = 0; feature < FEATURE_COUNT; feature++) {
        if (feature_log_shows(log, feature)) {
            int32_t uses = steering->uses[feature];
            total += NEW / (1 + uses * uses);
        }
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
static Command any_addition(Steering *steering) {
    static const int32_t nearby[][2] = {{0, -1}, {0, -2},  {-1, 0}, {1, 0},  {-2, 0},
                                        {2, 0},  {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    int32_t column = random_in(steering->random, 0, CAMP_SIDE - 1);
    const int32_t *offset = RANDOM_ITEM(steering->random, nearby);
    int32_t row = height_of(&steering->game.columns[column]);
    int32_t kind = idle_kind(&steering->game, column + offset[0], row + offset[1]);
    if (kind == 0 || random_one_in(steering->random, 4)) {
        kind = random_in(steering->random, 1, steering->kinds);
    }
    return (Command){.op = OP_ADD, .column = column + 1, .kind = kind};
}

static Command any_removal(Steering *steering, bool of_wall) {
    int32_t index = random_in(steering->random, 0, CAMP_SIDE - 1);
    const Column *column = &steering->game.columns[index];
    int32_t rows = of_wall ? column->walls : height_of(column) + !steering->course->fair;
    rows = rows < 1 ? 1 : rows > CAMP_SIDE ? CAMP_SIDE : rows;
    return (Command){
        .op = OP_REMOVE, .column = index + 1, .row = random_in(steering->random, 1, rows)};
}

/* Formations turn soldiers into walls or take them away. Quiet commands undo that. A wasted
 * command does nothing, which takes a ruling. */
typedef enum { AIM_FEATURES, AIM_REFILL, AIM_CLEAR_WALLS, AIM_WASTE } Aim;

static Aim choose_aim(Steering *steering) {
    int32_t idle = 0;
    int32_t walls = 0;
    for (int32_t i = 0; i < CAMP_SIDE; i++) {
        idle += steering->game.columns[i].idle_count;
        walls += steering->game.columns[i].walls;
    }
    if (random_one_in(steering->random, 15)) {
        return AIM_FEATURES;
    }
    if (!steering->course->fair && game_is_charging(&steering->game) &&
        random_one_in(steering->random, 5)) {
        return AIM_WASTE;
    }
    /* Each sum is compared with a random bound, so that the camp hovers around a crowded state. */
    if (walls > random_in(steering->random, 4, 20)) {
        return AIM_CLEAR_WALLS;
    }
    return idle < random_in(steering->random, 55, 75) ? AIM_REFILL : AIM_FEATURES;
}

/* The candidates in a fixed order: each column's removals, then its additions. */
static bool nth_command(const Steering *steering, int32_t number, Command *command) {
    int32_t column = number % CAMP_SIDE + 1;
    int32_t value = number / CAMP_SIDE + 1;
    *command = value <= CAMP_SIDE
                   ? (Command){.op = OP_REMOVE, .column = column, .row = value}
                   : (Command){.op = OP_ADD, .column = column, .kind = value - CAMP_SIDE};
    return command->kind <= steering->kinds;
}

/* Tries every command, from a random one on. `feature` may be NO_INDEX. */
static bool find_command(Steering *steering, size_t feature, bool last, Command *command) {
    int32_t start = random_in(steering->random, 0, ALL_COMMANDS - 1);
    for (int32_t i = 0; i < ALL_COMMANDS; i++) {
        FeatureLog log;
        if (nth_command(steering, (start + i) % ALL_COMMANDS, command) &&
            try_command(steering, command, last, &log) &&
            (feature == NO_INDEX || feature_log_shows(&log, feature))) {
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
static bool join_a_volley(Steering *steering, Command *command) {
    const Game *game = &steering->game;
    for (int32_t index = 0; index < CAMP_SIDE; index++) {
        const Column *column = &game->columns[index];
        if (!has_pair_at_back(column) || height_of(column) == CAMP_SIDE) {
            continue;
        }
        *command = (Command){
            .op = OP_ADD, .column = index + 1, .kind = column->idle[column->idle_count - 1]};
        FeatureLog log;
        if (game_count_due(game, game->minute + 1 + game->kinds[command->kind].charge) > 0 &&
            try_command(steering, command, false, &log)) {
            return true;
        }
    }
    return false;
}

/* An addition that refills the camp should form nothing, and is best if it leaves a pair. */
static int32_t refill_worth(const Steering *steering, const Command *command,
                            const FeatureLog *log) {
    const Column *column = &steering->game.columns[command->column - 1];
    if (log->shown[SHOWS_DEFENCE_AFTER + EVENT_ADD] || log->shown[SHOWS_ATTACK_AFTER + EVENT_ADD] ||
        log->shown[SHOWS_EVENT + EVENT_ADD_TO_FULL]) {
        return 0;
    }
    bool pairs = column->idle_count > 0 && column->idle[column->idle_count - 1] == command->kind;
    return has_pair_at_back(column) ? 1 : pairs ? 3 : 2;
}

static int32_t score(const Steering *steering, Aim aim, const Command *command,
                     const FeatureLog *log) {
    int32_t features = worth(steering, log);
    const bool *shown = log->shown + SHOWS_EVENT;
    if (aim == AIM_WASTE) {
        return shown[EVENT_ADD_TO_FULL] || shown[EVENT_REMOVE_EMPTY] ||
                       shown[EVENT_REMOVE_FORMATION]
                   ? features
                   : 0;
    }
    if (aim == AIM_REFILL && features < RARE) {
        return refill_worth(steering, command, log);
    }
    return features;
}

static bool choose_command(Steering *steering, Command *chosen) {
    if (join_a_volley(steering, chosen)) {
        return true;
    }
    Aim aim = choose_aim(steering);
    bool quiet = aim == AIM_REFILL || aim == AIM_CLEAR_WALLS;
    int32_t best = -1;
    for (int32_t tried = 0; tried < (quiet ? QUIET_CANDIDATES : CANDIDATES); tried++) {
        bool adds = quiet ? aim == AIM_REFILL : random_one_in(steering->random, 3);
        Command command =
            adds ? any_addition(steering) : any_removal(steering, aim == AIM_CLEAR_WALLS);
        FeatureLog log;
        if (try_command(steering, &command, false, &log) &&
            score(steering, aim, &command, &log) > best) {
            best = score(steering, aim, &command, &log);
            *chosen = command;
        }
    }
    return best >= 0 || find_command(steering, NO_INDEX, false, chosen);
}

static bool play(Steering *steering, const Command *command) {
    FeatureLog log;
    feature_log_start(&log, &steering->game, SIEGE_CONTEST_COMMANDS);
    bool defined = game_play_minute(&steering->game, command);
    steering->game.observer = NULL;
    for (size_t feature = 0; feature < FEATURE_COUNT; feature++) {
        steering->uses[feature] += feature_log_shows(&log, feature);
    }
    return defined;
}

bool steer_game(Random *random, const Course *course, Siege *siege) {
    Steering steering = {
        .random = random, .course = course, .kinds = (int32_t)siege->soldiers.count};
    Command *commands = siege->commands.items;
    FeatureLog log;
    if (!game_start(&steering.game, siege, NULL) || steering.game.damage > 0 ||
        (course->first && !try_command(&steering, course->first, false, &log))) {
        return false;
    }
    for (size_t count = 1; count <= siege->commands.count; count++) {
        Command *command = &commands[count - 1];
        if (count >= course->least && find_command(&steering, course->ending, true, command)) {
            siege->commands.count = siege->commands.announced = count;
            return true;
        }
        if (count == 1 && course->first) {
            *command = *course->first;
        } else if (!choose_command(&steering, command)) {
            return false;
        }
        if (!play(&steering, command)) {
            return false;
        }
    }
    return false;
}
