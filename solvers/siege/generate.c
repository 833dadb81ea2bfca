/* Random commands seldom form anything. So each command is the best of several, tried on a copy of
 * the game and scored by the rare things that it makes happen. A command after which the game
 * could not be played out is never taken, which keeps the input valid. */
#include "solvers/siege/generate.h"

#include "solvers/core/random.h"
#include "solvers/siege/camp.h"
#include "solvers/siege/game.h"

/* Search alone does not find these. In the first, rows 3 and 6 turn into walls, which leaves six of
 * a kind together in column 1. In the second, rows 3 and 4 do, which leaves four together in column
 * 3, of whom only the first also stands in a run along a row. In the third, the launch from column
 * 1 makes a wall, which makes another attack. */
static const Opening six_in_a_column = {{"11211311", "23232313", "12321232"},
                                        {.op = OP_REMOVE, .column = 3, .row = 1}};
static const Opening four_in_a_column = {{"12123", "3223", "112311", "231", "321"},
                                         {.op = OP_REMOVE, .column = 1, .row = 1}};
static const Opening launch_makes_an_attack = {{"12113323", "212", "122"},
                                               {.op = OP_REMOVE, .column = 1, .row = 2}};

typedef struct {
    Range kinds, commands;
    Range height;  /* of the starting columns */
    int32_t width; /* columns in play */
    int32_t max_charge;
    int32_t candidates; /* tried for each command */
    bool gaps;
    const Opening *opening;
} Scene;

static const Scene tiny = {{2, 3}, {4, 7}, {1, 4}, 4, 3, 12, false, NULL};
static const Scene small = {{3, 6}, {20, 60}, {4, CAMP_SIDE}, CAMP_SIDE, 6, 12, false, NULL};
static const Scene largest = {{SIEGE_MAX_KINDS, SIEGE_MAX_KINDS},
                              {SIEGE_CONTEST_COMMANDS, SIEGE_CONTEST_COMMANDS},
                              {CAMP_SIDE, CAMP_SIDE},
                              CAMP_SIDE,
                              SIEGE_MAX_CHARGE,
                              16,
                              false,
                              NULL};
static const Scene edges[] = {
    /* Full columns of few kinds: cascades, shared soldiers and soldiers pushed out. */
    {{3, 3}, {60, 120}, {CAMP_SIDE, CAMP_SIDE}, CAMP_SIDE, 4, 100, false, &launch_makes_an_attack},
    /* Gaps in the starting camp. */
    {{2, 4}, {40, 100}, {3, 8}, CAMP_SIDE, 3, 100, true, NULL},
    /* Few commands and long charges, so that the game goes on after the last command. */
    {{2, 3}, {6, 16}, {7, CAMP_SIDE}, CAMP_SIDE, SIEGE_MAX_CHARGE, 100, false, NULL},
    {{3, 5}, {60, 120}, {CAMP_SIDE, CAMP_SIDE}, CAMP_SIDE, 5, 100, false, &six_in_a_column},
    {{3, 4}, {60, 120}, {8, CAMP_SIDE}, CAMP_SIDE, 6, 100, false, &four_in_a_column},
};

/* Things worth testing, after the types of event themselves. */
enum {
    FEATURE_CASCADE = EVENT_TYPES,
    FEATURE_LONG_RUN,
    FEATURE_TWO_IN_A_ROW,
    FEATURE_SHARED_SOLDIER,

    FEATURE_FORMED_BY_LAUNCH,
    FEATURE_PAIR, /* two of a kind at the back of a column, one short of an attack */
    FEATURE_WALL_BEFORE_FORMATION, /* removing a wall that went in front of a formation */
    FEATURE_LOST_MATCH,            /* adding to a full column the soldier who would make three */
    FEATURES
};

typedef struct {
    Observer observer;
    bool seen[FEATURES];
    int32_t partners; /* for each launch, how many others leave with it */
    bool launching;
    Event defence; /* the latest one in this settling */
} FeatureObserver;

static void note_features(Observer *observer, const Event *event) {
    FeatureObserver *features = CONTAINER_OF(observer, FeatureObserver, observer);
    bool *seen = features->seen;
    seen[event->type] = true;
    if (event->snapshot == 0) {
        if (event->type != EVENT_PUSHED_OUT) {
            features->launching = event->type == EVENT_LAUNCH;
            features->defence = (Event){0};
        }
        features->partners += event->type == EVENT_LAUNCH ? event->multiplier - 1 : 0;
        return;
    }
    const Event *defence = &features->defence;
    bool together = defence->snapshot == event->snapshot;
    seen[FEATURE_CASCADE] |= event->snapshot > 1;
    seen[FEATURE_FORMED_BY_LAUNCH] |= features->launching;
    if (event->type == EVENT_DEFENCE) {
        seen[FEATURE_LONG_RUN] |= event->length > FORMATION_CELLS;
        seen[FEATURE_TWO_IN_A_ROW] |= together && defence->row == event->row;
        features->defence = *event;
    } else {
        seen[FEATURE_SHARED_SOLDIER] |= together && event->column >= defence->column &&
                                        event->column < defence->column + defence->length &&
                                        defence->row >= event->row &&
                                        defence->row < event->row + FORMATION_CELLS;
    }
}

/* Plays the command, and then the game to its end, on a copy. False if a column overflows. */
static bool try_command(Game game, const Command *command, FeatureObserver *features) {
    *features = (FeatureObserver){.observer = {note_features}};
    game.observer = &features->observer;
    bool defined = game_play_minute(&game, command);

    const Column *column = &game.columns[command->column - 1];
    int32_t idle = column->idle_count;
    features->seen[FEATURE_WALL_BEFORE_FORMATION] =
        features->seen[EVENT_REMOVE_WALL] && column->formation_count > 0;
    bool pair = idle >= 2 && column->idle[idle - 1] == command->kind &&
                column->idle[idle - 2] == command->kind;
    features->seen[FEATURE_PAIR] = features->seen[EVENT_ADD] && pair;
    features->seen[FEATURE_LOST_MATCH] = features->seen[EVENT_ADD_TO_FULL] && pair;

    while (defined && game_is_charging(&game)) {
        defined = game_play_minute(&game, NULL);
    }
    return defined;
}

/* Whether the feature is worth nothing in itself. */
static bool is_wasteful(int32_t feature) {
    return feature == EVENT_ADD_TO_FULL || feature == FEATURE_LOST_MATCH ||
           feature == EVENT_REMOVE_SOLDIER || feature == EVENT_REMOVE_FORMATION ||
           feature == EVENT_REMOVE_EMPTY;
}

/* What this minute's command should do above all, or FEATURES for no wish. Wasted commands come
 * only by wish, and so do the quiet additions that keep the camp from emptying. */
static int32_t make_wish(Random *random, const Scene *scene) {
    static const int32_t wishes[] = {EVENT_ADD_TO_FULL,
                                     FEATURE_LOST_MATCH,
                                     EVENT_REMOVE_FORMATION,
                                     EVENT_REMOVE_FORMATION,
                                     EVENT_REMOVE_EMPTY,
                                     EVENT_ADD,
                                     EVENT_ADD,
                                     EVENT_ADD,
                                     FEATURE_PAIR,
                                     FEATURE_PAIR,
                                     FEATURE_PAIR};
    return random_one_in(random, scene == &tiny ? 6 : 2) ? RANDOM_ITEM(random, wishes) : FEATURES;
}

/* A feature is worth less each time it is used. Joint launches keep their worth, because a mistake
 * in timing shows in little else. */
static int32_t score(const FeatureObserver *features, const int32_t uses[FEATURES], int32_t wish) {
    int32_t total = 0;
    for (int32_t feature = 0; feature < FEATURES; feature++) {
        int32_t worth = is_wasteful(feature) ? 0 : 100000 / (2 + uses[feature]);
        total += features->seen[feature] ? worth : 0;
    }
    bool granted = wish < FEATURES && features->seen[wish];
    return 20000 * features->partners + (granted ? 1000000 : 0) +
           (granted && wish == EVENT_ADD ? -total : total);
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

static void choose_commands(Random *random, const Scene *scene, Siege *siege, Game *game) {
    Command *commands = siege->commands.items;
    int32_t uses[FEATURES] = {0};
    for (size_t i = 0; i < siege->commands.count; i++) {
        int32_t best = -1;
        FeatureObserver chosen = {0};
        bool planted = scene->opening && i == 0;
        int32_t wish = make_wish(random, scene);
        int32_t wanted = planted ? 1 : scene->candidates;
        for (int32_t tried = 0; tried < wanted || (best < 0 && tried < 1000); tried++) {
            Command command = planted && tried == 0 ? scene->opening->command
                                                    : any_command(random, scene, game,
                                                                  (int32_t)siege->soldiers.count);
            FeatureObserver features;
            if (try_command(*game, &command, &features) && score(&features, uses, wish) > best) {
                best = score(&features, uses, wish);
                chosen = features;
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
    enlist(&random, &siege->soldiers, scene == &tiny ? 9 : SIEGE_MAX_ATTACK, scene->max_charge);
    pitch_camp(&random, &(CampPlan){scene->height, scene->width, scene->gaps, scene->opening},
               siege);
    Game game;
    if (game_start(&game, siege, NULL)) {
        choose_commands(&random, scene, siege, &game);
    }
    return true;
}
