/* The original statement has no groups, so these are ours. The first three hold games that no
 * ruling affects, and the last one tests every ruling. */
#include "solvers/siege/tests.h"

#include <string.h>

#include "solvers/siege/camp.h"
#include "solvers/siege/causes.h"
#include "solvers/siege/grow_game.h"
#include "solvers/siege/literal.h"

enum { SMALL, MEDIUM, LARGE, RULINGS };
enum { MOST = SIEGE_CONTEST_COMMANDS };

static const TestGroup groups[] = {
    [SMALL] = {"small", "At most 40 commands; no ruling matters", 1, 4},
    [MEDIUM] = {"medium", "At most 250 commands; no ruling matters", 5, 10},
    [LARGE] = {"large", "No ruling matters", 11, 16},
    [RULINGS] = {"rulings", "The rulings apply", 17, 20, true},
};

static const int32_t most_commands[] = {
    [SMALL] = 40, [MEDIUM] = 250, [LARGE] = MOST, [RULINGS] = MOST};

/* A growing game seldom comes upon these, so they are planted, each with its kinds renamed.
 *
 * The first command makes walls of row 3. That leaves four of a kind together in column 3, of whom
 * only the first also stands in a run along a row. */
static const Opening four_in_a_column = {{"32", "132", "11211", "213", ""},
                                         {.op = OP_ADD, .column = 1, .kind = 2}};

/* This opening's command makes a defence and an attack in a full column, which pushes a soldier
 * out. */
static const Opening pushes_out = {{"2323232321", "3232323231", "233232311", ""},
                                   {.op = OP_ADD, .column = 3, .kind = 1}};

/* This opening's command makes a row of five, whose middle soldier also joins an attack. */
static const Opening five_in_a_row = {{"2321", "3231", "211", "3231", "2321", ""},
                                      {.op = OP_ADD, .column = 3, .kind = 1}};

/* The launch from column 1 makes a wall, which makes another attack. Column 5 is full, with a pair
 * at the back. */
static const Opening attack_after_launch = {{"12113323", "212", "122", "", "2323232311"},
                                            {.op = OP_REMOVE, .column = 1, .row = 2}};

/* In each of the rest the first command sets off a cascade. This one has a row of six, two runs in
 * one row, and two attacks at once. */
static const Opening several_runs = {{
                                         "",
                                         "",
                                         "",
                                         "3132",
                                         "2132",
                                         "23232",
                                         "12331233",
                                         "122122",
                                         "2121",
                                         "",
                                     },
                                     {.op = OP_REMOVE, .column = 7, .row = 3}};

/* This opening's result depends on the order of simultaneous matches, and on whether charging
 * soldiers count. */
static const Opening order_matters = {{
                                          "",
                                          "231",
                                          "21221",
                                          "31121",
                                          "231331",
                                          "233",
                                          "",
                                          "",
                                          "",
                                          "",
                                      },
                                      {.op = OP_REMOVE, .column = 5, .row = 3}};

/* The same, beside three columns in which a second command leaves five of a kind in a column. */
static const Opening order_and_five = {
    {"", "231", "21221", "31121", "231331", "233", "", "1121211", "331232", "23232"},
    {.op = OP_REMOVE, .column = 5, .row = 3},
    {.op = OP_REMOVE, .column = 9, .row = 1}};

/* This opening has six of a kind in a column, and pushes out a soldier who could still have
 * matched. */
static const Opening six_in_a_column = {{
                                            "",
                                            "",
                                            "1323",
                                            "211311311",
                                            "2311331",
                                            "1122331332",
                                            "23132231",
                                            "",
                                            "",
                                            "",
                                        },
                                        {.op = OP_REMOVE, .column = 7, .row = 6}};

typedef struct {
    Range kinds;
    int32_t least_commands; /* it ends at the first chance from there on */
    int32_t max_charge;
    Range height;
    size_t ending;
    const Opening *opening;
    bool gaps;
    /* The causes that chance could leave unexposed. The game is made anew until it exposes these,
     * so a change to how the literal solver plays one of them could change the test. */
    size_t exposes[6], exposes_count;
} Recipe;

#define EXPOSES(...) .exposes = {__VA_ARGS__}, .exposes_count = COUNT_OF(((size_t[]){__VA_ARGS__}))
#define ANY NO_INDEX
#define REMOVES_FORMATION (SHOWS_EVENT + EVENT_REMOVE_FORMATION)

static const Recipe recipes[TEST_COUNT] = {
    {{3, 5}, 1, 10, {2, 6}, SHOWS_LATE_ATTACK, &attack_after_launch, EXPOSES(CASCADE_ONLY_IN_ROWS)},
    {{1, 1}, 10, 3, {0, 2}, SHOWS_LONGEST_WAIT, EXPOSES(ENDS_A_MINUTE_SHORT)},
    {{3, 5}, 20, 10, {7, 10}, REMOVES_FORMATION, EXPOSES(FORMATIONS_CAN_BE_REMOVED)},
    {{4, 5}, 25, 6, {6, 9}, SHOWS_LATE_DEFENCE, EXPOSES(NO_SETTLING_AFTER_LAST_COMMAND)},

    {{3, 4},
     60,
     5,
     {6, 9},
     SHOWS_LATE_VOLLEY,
     &four_in_a_column,
     EXPOSES(BACK_THREE_OF_A_RUN, LEFTOVERS_LAUNCH_ALONE)},
    {{2, 2}, 80, 10, {2, 8}, SHOWS_LONGEST_WAIT, EXPOSES(LEFTOVERS_LAUNCH_TOGETHER)},
    {{4, 6}, 100, 3, {8, 10}, REMOVES_FORMATION, &pushes_out, EXPOSES(PUSHED_OUT_RETURN)},
    {{3, 3},
     160,
     10,
     {9, 10},
     SHOWS_LATE_DEFENCE,
     EXPOSES(CASCADE_STOPS_AT_TWO, OLDEST_LAUNCHES_FIRST)},
    {{4, 5}, 150, 6, {7, 9}, SHOWS_LATE_VOLLEY, &five_in_a_row, EXPOSES(MULTIPLIER_AT_MOST_TWO)},
    {{7, 9}, 180, 10, {9, 10}, SHOWS_LONGEST_WAIT, EXPOSES(IDS_IN_LISTED_ORDER)},

    {{3, 4}, 400, 10, {8, 10}, SHOWS_LATE_VOLLEY, &four_in_a_column},
    {{4, 5}, 600, 10, {0, 10}, SHOWS_LATE_VOLLEY, &pushes_out},
    {{5, 6}, 800, 7, {8, 10}, SHOWS_LATE_DEFENCE, &five_in_a_row},
    {{3, 3}, MOST, 10, {8, 10}, ANY, &pushes_out},
    {{4, 4}, MOST, 10, {8, 10}, ANY, &four_in_a_column},
    {{9, 9}, MOST, 10, {10, 10}, ANY},

    {{3, 4},
     MOST,
     10,
     {0, 0},
     ANY,
     &several_runs,
     EXPOSES(REMOVING_EMPTY_TAKES_NO_MINUTE, REMOVING_FORMATION_TAKES_NO_MINUTE)},
    {{3, 4},
     300,
     6,
     {0, 0},
     ANY,
     &order_matters,
     EXPOSES(FRONT_RUN_FIRST, BACK_RUN_FIRST, DEFENCES_BEFORE_ATTACKS, ATTACKS_BEFORE_DEFENCES)},
    {{3, 5},
     400,
     10,
     {0, 0},
     ANY,
     &six_in_a_column,
     EXPOSES(SIX_MAKE_ONE_FORMATION, SECOND_THREE_WAIT, PUSHED_OUT_LOST_AFTER_CASCADE,
             CHARGING_SOLDIERS_MAKE_WALLS)},
    {{3, 4},
     150,
     4,
     {8, 10},
     ANY,
     &attack_after_launch,
     true,
     EXPOSES(CASCADE_DUE_A_MINUTE_EARLY, GAPS_CLOSE_AFTER_FIRST_COMMAND, GAP_ENDS_THE_COLUMN,
             ADDED_TO_FULL_COLUMN_REPLACES, ADDED_TO_FULL_COLUMN_MATCHES,
             ADDING_TO_FULL_COLUMN_TAKES_NO_MINUTE)},
};

/* The tests that the second edition makes in another way. */
static const Recipe second_edition[TEST_COUNT] = {
    [1 - 1] = {{3, 5},
               1,
               10,
               {2, 6},
               SHOWS_LATE_ATTACK,
               &attack_after_launch,
               EXPOSES(CASCADE_ONLY_IN_ROWS, ENDS_AFTER_TEN_MINUTES)},
    [2 - 1] = {{1, 1},
               10,
               3,
               {0, 2},
               SHOWS_LONGEST_WAIT,
               EXPOSES(ENDS_A_MINUTE_SHORT, MINUTE_AFTER_LAST_COMMAND_SKIPPED)},
    [6 - 1] = {{2, 2},
               80,
               10,
               {2, 8},
               SHOWS_LONGEST_WAIT,
               EXPOSES(LEFTOVERS_LAUNCH_TOGETHER, MULTIPLIER_COUNTS_KINDS)},
    [18 - 1] = {{3, 4},
                300,
                6,
                {0, 0},
                ANY,
                &order_and_five,
                EXPOSES(FRONT_RUN_FIRST, BACK_RUN_FIRST, DEFENCES_BEFORE_ATTACKS,
                        ATTACKS_BEFORE_DEFENCES)},
};

/* Renames the kinds by turning them round, and may mirror the camp. No rule tells left from right.
 */
static void disguise(Random *random, Siege *siege, Command *commands, size_t count) {
    int32_t kinds = (int32_t)siege->soldiers.count;
    int32_t turn = random_in(random, 0, kinds - 1);
    bool mirrored = random_one_in(random, 2);
    for (int32_t row = 0; row < CAMP_SIDE; row++) {
        int32_t typed[CAMP_SIDE];
        memcpy(typed, siege->camp[row], sizeof typed);
        for (int32_t column = 0; column < CAMP_SIDE; column++) {
            int32_t kind = typed[mirrored ? CAMP_SIDE - 1 - column : column];
            siege->camp[row][column] = kind ? (kind - 1 + turn) % kinds + 1 : 0;
        }
    }
    for (Command *command = commands; command < commands + count; command++) {
        command->kind = command->kind ? (command->kind - 1 + turn) % kinds + 1 : 0;
        command->column = mirrored ? CAMP_SIDE + 1 - command->column : command->column;
    }
}

static bool try_game(Random *random, const Recipe *recipe, bool fair, Siege *siege) {
    enlist(random, &siege->soldiers, SIEGE_MAX_ATTACK, recipe->max_charge);
    if (recipe->ending == SHOWS_LONGEST_WAIT) {
        Soldier *soldiers = siege->soldiers.items;
        soldiers[0].charge = SIEGE_MAX_CHARGE;
    }
    memset(siege->camp, 0, sizeof siege->camp);
    pitch_camp(random, &(CampPlan){recipe->height, CAMP_SIDE, recipe->gaps, recipe->opening},
               siege);

    Command first[2];
    GameRequirements required = {fair, (size_t)recipe->least_commands, recipe->ending, first};
    if (recipe->opening) {
        first[0] = recipe->opening->command;
        first[1] = recipe->opening->second_command;
        size_t count = first[1].column ? 2 : 1;
        disguise(random, siege, first, count);
        required.first_count = required.least > 1 ? count : 0;
    }
    return grow_game(random, &required, siege);
}

typedef struct {
    ValueSink sink;
    int64_t value;
} Total;

static void keep_total(ValueSink *sink, int64_t value) {
    CONTAINER_OF(sink, Total, sink)->value = value;
}

static int64_t total_with(const Siege *siege, size_t cause, Memory *memory) {
    Total total = {{keep_total, NO_INDEX}, 0};
    Fault ignored;
    siege_literal.solve(siege, one_cause(cause), &total.sink, memory, &ignored);
    return total.value;
}

/* The referee lets a fair game end by removing a part of a formation. Now and then, one reading of
 * that command changes the total. A game that `avoids_that` is then made anew. */
static bool exposes_its_causes(const Recipe *recipe, const Siege *siege, bool avoids_that,
                               Memory *memory) {
    int64_t right = total_with(siege, NO_CAUSE, memory);
    if (avoids_that && total_with(siege, CHARGING_SOLDIER_CAN_BE_REMOVED, memory) != right) {
        return false;
    }
    for (size_t i = 0; i < recipe->exposes_count; i++) {
        if (total_with(siege, recipe->exposes[i], memory) == right) {
            return false;
        }
    }
    return true;
}

static bool generate(void *instance, int number, Edition edition, Random *random, Memory *memory,
                     Fault *fault) {
    bool is_new = edition == SECOND_EDITION && second_edition[number - 1].least_commands > 0;
    const Recipe *recipe = is_new ? &second_edition[number - 1] : &recipes[number - 1];
    const TestGroup *group = group_of_test(&siege_tests, number);
    Siege *siege = instance;
    size_t kinds = (size_t)random_in(random, recipe->kinds.min, recipe->kinds.max);
    if (!list_create(&siege->soldiers, kinds, sizeof(Soldier), memory, fault) ||
        !list_create(&siege->commands, (size_t)most_commands[group - groups], sizeof(Command),
                     memory, fault)) {
        return false;
    }
    while (
        !try_game(random, recipe, !group->rulings, siege) ||
        !exposes_its_causes(recipe, siege, edition == SECOND_EDITION && !group->rulings, memory)) {
        siege->commands.count = siege->commands.announced = (size_t)most_commands[group - groups];
        if (!work_is_wanted(memory, fault)) {
            return false;
        }
    }
    return true;
}

/* The first empty cell that has a soldier behind it, counted from 0. */
static bool find_gap(const Siege *siege, int32_t *row, int32_t *column) {
    for (*row = 0; *row + 1 < CAMP_SIDE; ++*row) {
        for (*column = 0; *column < CAMP_SIDE; ++*column) {
            if (siege->camp[*row][*column] == 0 && siege->camp[*row + 1][*column] != 0) {
                return true;
            }
        }
    }
    return false;
}

static bool check_no_ruling_matters(const Siege *siege, const TestGroup *group, Fault *fault) {
    int32_t row = 0;
    int32_t column = 0;
    if (find_gap(siege, &row, &column)) {
        return fault_at(fault, FAULT_BROKEN_RULE, (Place){"camp", (size_t)row, NULL},
                        "row %d, column %d of the camp is a gap, which takes a ruling; the group "
                        "%s must need none",
                        row + 1, column + 1, group->name);
    }
    Game game = {0};
    Referee referee;
    referee_start(&referee, &game, siege->commands.count);
    bool going = game_start(&game, siege, &referee.observer);
    while (going && !referee.first &&
           (game_next_command(&game, siege) || game_is_charging(&game))) {
        going = game_play_minute(&game, game_next_command(&game, siege));
    }
    size_t obeyed = (size_t)referee.first_minute < siege->commands.count
                        ? (size_t)referee.first_minute
                        : siege->commands.count;
    return !referee.first ||
           fault_at(fault, FAULT_BROKEN_RULE,
                    (Place){"commands", obeyed ? obeyed - 1 : NO_INDEX, NULL},
                    "in minute %d %s, which takes a ruling; the group %s must need none",
                    referee.first_minute, open_point_words(referee.first), group->name);
}

static bool check_group(const void *instance, size_t index, Memory *memory, Fault *fault) {
    (void)memory;
    const Siege *siege = instance;
    const TestGroup *group = &groups[index];
    if (!group_limits(group, (Place){"commands", NO_INDEX, NULL}, "the number of commands",
                      (int64_t)siege->commands.count, most_commands[index], fault)) {
        return false;
    }
    return group->rulings || check_no_ruling_matters(siege, group, fault);
}

const TestSet siege_tests = {.time_limit_ms = 1000,
                             .memory_limit_mib = 256,
                             .allowances = {[LANGUAGE_C] = {1000, 256},
                                            [LANGUAGE_CPP] = {1000, 256},
                                            [LANGUAGE_JAVA] = {3000, 512},
                                            [LANGUAGE_PYTHON] = {3000, 512},
                                            [LANGUAGE_JAVASCRIPT] = {2000, 512}},
                             .groups = groups,
                             .group_count = COUNT_OF(groups),
                             .generate = generate,
                             .check_group = check_group};
