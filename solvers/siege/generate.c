/* Random commands seldom form anything. So each command is the best of several, tried on a copy of
 * the game and scored by the rare things that it makes happen. A command after which the game
 * could not be played out is never taken, which keeps the input valid. */
#include "solvers/random.h"
#include "solvers/siege/game.h"

typedef struct {
    Range kinds, commands;
    Range height;  /* of the starting columns */
    int32_t width; /* columns in play */
    int32_t max_charge;
    int32_t candidates; /* tried for each command */
    bool gaps;
    bool six; /* plant the opening that lines up six of a kind */
} Scene;

static const Scene tiny = {{2, 3}, {3, 6}, {1, 4}, 4, 3, 12, false, false};
static const Scene small = {{3, 6}, {20, 60}, {2, 9}, CAMP_SIDE, 6, 8, false, false};
static const Scene largest = {{SIEGE_MAX_KINDS, SIEGE_MAX_KINDS},
                              {SIEGE_CONTEST_COMMANDS, SIEGE_CONTEST_COMMANDS},
                              {CAMP_SIDE, CAMP_SIDE},
                              CAMP_SIDE,
                              SIEGE_MAX_CHARGE,
                              16,
                              false,
                              false};
static const Scene edges[] = {
    /* Full columns of few kinds: cascades, shared soldiers and soldiers pushed out. */
    {{2, 3}, {30, 60}, {CAMP_SIDE, CAMP_SIDE}, CAMP_SIDE, 4, 40, false, false},
    /* Gaps in the starting camp. */
    {{2, 4}, {20, 50}, {3, 8}, CAMP_SIDE, 3, 40, true, false},
    /* Few commands and long charges, so that the game goes on after the last command. */
    {{2, 3}, {4, 12}, {7, CAMP_SIDE}, CAMP_SIDE, SIEGE_MAX_CHARGE, 60, false, false},
    /* Six of a kind in a column, which search alone does not find. */
    {{3, 4}, {10, 40}, {6, CAMP_SIDE}, CAMP_SIDE, 5, 40, false, true},
};

/* Things worth testing, after the types of event themselves. */
enum {
    FEATURE_CASCADE = EVENT_TYPES,
    FEATURE_LONG_RUN,
    FEATURE_TWO_IN_A_ROW,
    FEATURE_SHARED_SOLDIER,
    FEATURE_VOLLEY,
    FEATURE_FORMED_BY_LAUNCH,
    FEATURES
};

typedef struct {
    Observer observer;
    bool seen[FEATURES];
    bool launching;
    Event defence; /* the latest one in this settling */
} Scout;

static void scout_event(Observer *observer, const Event *event) {
    Scout *scout = (Scout *)observer;
    bool *seen = scout->seen;
    seen[event->type] = true;
    if (event->snapshot == 0) {
        if (event->type != EVENT_PUSHED_OUT) {
            scout->launching = event->type == EVENT_LAUNCH;
            scout->defence = (Event){0};
        }
        seen[FEATURE_VOLLEY] |= event->multiplier > 1;
        return;
    }
    const Event *defence = &scout->defence;
    bool together = defence->snapshot == event->snapshot;
    seen[FEATURE_CASCADE] |= event->snapshot > 1;
    seen[FEATURE_FORMED_BY_LAUNCH] |= scout->launching;
    if (event->type == EVENT_DEFENCE) {
        seen[FEATURE_LONG_RUN] |= event->length > FORMATION_CELLS;
        seen[FEATURE_TWO_IN_A_ROW] |= together && defence->row == event->row;
        scout->defence = *event;
    } else {
        seen[FEATURE_SHARED_SOLDIER] |= together && event->column >= defence->column &&
                                        event->column < defence->column + defence->length &&
                                        defence->row >= event->row &&
                                        defence->row < event->row + FORMATION_CELLS;
    }
}

/* Plays the command, and then the game to its end, on a copy. False if a column overflows. */
static bool try_command(Game game, const Command *command, Scout *scout) {
    *scout = (Scout){.observer = {scout_event}};
    game.observer = &scout->observer;
    bool defined = game_play_minute(&game, command);
    while (defined && game_is_charging(&game)) {
        defined = game_play_minute(&game, NULL);
    }
    return defined;
}

/* A feature is worth less each time it is used. Wasted commands are worth little from the start. */
static int32_t score(const Scout *scout, const int32_t uses[FEATURES]) {
    int32_t total = 0;
    for (int32_t feature = 0; feature < FEATURES; feature++) {
        bool wasted = feature == EVENT_ADD_TO_FULL || feature == EVENT_REMOVE_FORMATION ||
                      feature == EVENT_REMOVE_EMPTY;
        int32_t worth = wasted ? 10000 : feature == EVENT_ADD ? 300000 : 100000;
        total += scout->seen[feature] ? worth / (2 + uses[feature]) : 0;
    }
    return total;
}

static Command any_command(Random *random, const Scene *scene, const Game *game, int32_t kinds) {
    Command command = {.op = random_in(random, OP_REMOVE, OP_ADD)};
    command.column = random_in(random, 1, scene->width);
    const Column *column = &game->columns[command.column - 1];
    if (command.op == OP_REMOVE) {
        command.row = random_in(random, 1, scene == &tiny ? scene->height.max : CAMP_SIDE);
    } else if (column->idle_count > 0 && random_one_in(random, 2)) {
        command.kind = column->idle[column->idle_count - 1];
    } else {
        command.kind = random_in(random, 1, kinds);
    }
    return command;
}

/* Removing the front soldier of column 3 turns rows 3 and 6 into walls, which leaves six of kind 1
 * together in column 1. */
static const char six_columns[3][CAMP_SIDE + 1] = {"1121131100", "2321231300", "1232123200"};
static const Command six_opening = {.op = OP_REMOVE, .column = 3, .row = 1};

static void choose_commands(Random *random, const Scene *scene, Siege *siege, Game *game) {
    Command *commands = siege->commands.items;
    int32_t uses[FEATURES] = {0};
    for (size_t i = 0; i < siege->commands.count; i++) {
        int32_t best = -1;
        Scout chosen = {0};
        bool planted = scene->six && i == 0;
        int32_t wanted = planted ? 1 : scene->candidates;
        for (int32_t tried = 0; tried < wanted || (best < 0 && tried < 1000); tried++) {
            Command command = planted && tried == 0 ? six_opening
                                                    : any_command(random, scene, game,
                                                                  (int32_t)siege->soldiers.count);
            Scout scout;
            if (try_command(*game, &command, &scout) && score(&scout, uses) > best) {
                best = score(&scout, uses);
                chosen = scout;
                commands[i] = command;
            }
        }
        if (best < 0 || !game_play_minute(game, &commands[i])) {
            siege->commands.count = siege->commands.announced = i;
            return;
        }
        for (int32_t feature = 0; feature < FEATURES; feature++) {
            uses[feature] += chosen.seen[feature];
        }
    }
}

static void enlist(Random *random, const Scene *scene, List *list) {
    Soldier *soldiers = list->items;
    for (int32_t i = 0; i < (int32_t)list->count; i++) {
        int32_t slot = random_in(random, 0, i);
        soldiers[i] = soldiers[slot];
        soldiers[slot].id = i + 1;
        soldiers[slot].attack = random_in(random, 1, scene == &tiny ? 9 : SIEGE_MAX_ATTACK);
        soldiers[slot].charge = random_in(random, 1, scene->max_charge);
    }
}

/* Whether this kind would complete three with the soldiers in front of it or to its left. */
static bool would_match(const Siege *siege, int32_t row, int32_t column, int32_t kind) {
    const int32_t(*camp)[CAMP_SIDE] = siege->camp;
    return (row >= 2 && camp[row - 1][column] == kind && camp[row - 2][column] == kind) ||
           (column >= 2 && camp[row][column - 1] == kind && camp[row][column - 2] == kind);
}

static void fill_column(Random *random, const Scene *scene, Siege *siege, int32_t column) {
    int32_t kinds = (int32_t)siege->soldiers.count;
    int32_t height = random_in(random, scene->height.min, scene->height.max);
    for (int32_t row = 0; row < height; row++) {
        int32_t kind = random_in(random, 1, kinds);
        for (int32_t tried = 1; would_match(siege, row, column, kind); tried++) {
            if (tried == kinds) {
                return;
            }
            kind = kind % kinds + 1;
        }
        siege->camp[row][column] = kind;
    }
}

/* Moves soldiers back into empty cells, in order, so that closing the gaps undoes it. */
static void open_gaps(Random *random, Siege *siege, int32_t column) {
    int32_t last_free = CAMP_SIDE - 1;
    for (int32_t row = CAMP_SIDE - 1; row >= 0; row--) {
        int32_t kind = siege->camp[row][column];
        if (kind != 0) {
            int32_t target =
                random_one_in(random, 2) ? last_free : random_in(random, row, last_free);
            siege->camp[row][column] = 0;
            siege->camp[target][column] = kind;
            last_free = target - 1;
        }
    }
}

static void pitch_camp(Random *random, const Scene *scene, Siege *siege) {
    for (int32_t column = 0; column < scene->width; column++) {
        if (scene->six && column < (int32_t)COUNT_OF(six_columns)) {
            for (int32_t row = 0; row < CAMP_SIDE; row++) {
                siege->camp[row][column] = six_columns[column][row] - '0';
            }
        } else {
            fill_column(random, scene, siege, column);
        }
    }
    for (int32_t column = 0; scene->gaps && column < scene->width; column++) {
        open_gaps(random, siege, column);
    }
}

bool siege_generate(void *instance, Profile profile, uint64_t seed, Memory *memory, Fault *fault) {
    const Scene *scenes[PROFILES] = {&tiny, &small, &edges[seed % COUNT_OF(edges)], &largest};
    const Scene *scene = scenes[profile];
    Siege *siege = instance;
    Random random = {seed};
    size_t kinds = (size_t)random_in(&random, scene->kinds.min, scene->kinds.max);
    size_t commands = (size_t)random_in(&random, scene->commands.min, scene->commands.max);
    if (!list_create(&siege->soldiers, kinds, sizeof(Soldier), memory, fault) ||
        !list_create(&siege->commands, commands, sizeof(Command), memory, fault)) {
        return false;
    }
    enlist(&random, scene, &siege->soldiers);
    pitch_camp(&random, scene, siege);
    Game game;
    if (game_start(&game, siege, NULL)) {
        choose_commands(&random, scene, siege, &game);
    }
    return true;
}
