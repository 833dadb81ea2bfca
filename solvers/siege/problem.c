/* The table of siege's input, the rules that a table cannot state, and the Problem itself. */
#include <stdio.h>

#include "solvers/siege/explain.h"
#include "solvers/siege/game.h"
#include "solvers/siege/generate.h"
#include "solvers/siege/literal.h"
#include "solvers/siege/tests.h"

static const char known_kind[] = "at most the number of soldier kinds";

static const Choice ops[] = {[OP_REMOVE] = {"remove", "1"}, [OP_ADD] = {"add", "2"}};

static const Field soldier_fields[] = {
    {.name = "id",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Soldier, id),
     .service = {1, SIEGE_MAX_KINDS},
     .contest = {1, SIEGE_MAX_KINDS},
     .extra_rule = known_kind},
    {.name = "attack",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Soldier, attack),
     .service = {1, SIEGE_MAX_ATTACK},
     .contest = {1, SIEGE_MAX_ATTACK}},
    {.name = "charge",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Soldier, charge),
     .service = {1, SIEGE_MAX_CHARGE},
     .contest = {1, SIEGE_MAX_CHARGE}},
};

static const Field command_fields[] = {
    {.name = "op",
     .kind = FIELD_CHOICE,
     .offset = offsetof(Command, op),
     .choices = ops,
     .choice_count = COUNT_OF(ops)},
    {.name = "column",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Command, column),
     .service = {1, CAMP_SIDE},
     .contest = {1, CAMP_SIDE}},
    {.name = "row",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Command, row),
     .service = {1, CAMP_SIDE},
     .contest = {1, CAMP_SIDE},
     .only_for = &ops[OP_REMOVE]},
    {.name = "kind",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Command, kind),
     .service = {1, SIEGE_MAX_KINDS},
     .contest = {1, SIEGE_MAX_KINDS},
     .extra_rule = known_kind,
     .only_for = &ops[OP_ADD]},
};

/* A command adds at most one soldier, and a formation takes at least one out of the idle ones. That
 * bounds the events and the length of the game, and so the explanation. */
static const Field fields[] = {
    {.name = "soldiers",
     .kind = FIELD_LIST,
     .offset = offsetof(Siege, soldiers),
     .service = {1, SIEGE_MAX_KINDS},
     .contest = {1, SIEGE_MAX_KINDS},
     .record = SHAPE(Soldier, soldier_fields),
     .explain_limit = SIEGE_MAX_KINDS},
    {.name = "camp", .kind = FIELD_GRID, .offset = offsetof(Siege, camp), .side = CAMP_SIDE},
    {.name = "commands",
     .kind = FIELD_LIST,
     .offset = offsetof(Siege, commands),
     .service = {0, 1000000},
     .contest = {0, SIEGE_CONTEST_COMMANDS},
     .record = SHAPE(Command, command_fields),
     .explain_bytes = 3100,
     .explain_limit = 10000},
};

typedef struct {
    const Siege *siege;
    int64_t damage;
    bool answered;
} SiegeSolver;

static bool check_soldiers(const Siege *siege, int32_t kinds, Fault *fault) {
    const Soldier *soldiers = siege->soldiers.items;
    bool seen[SIEGE_MAX_KINDS + 1] = {false};
    for (size_t i = 0; i < siege->soldiers.count; i++) {
        Place place = {"soldiers", i, "id"};
        int32_t id = soldiers[i].id;
        if (id > kinds) {
            return fault_at(fault, FAULT_OUT_OF_RANGE, place,
                            "id is %d; it must be from 1 to %d, the number of soldier kinds", id,
                            kinds);
        }
        if (seen[id]) {
            return fault_at(fault, FAULT_BROKEN_RULE, place,
                            "id %d is repeated; each id from 1 to %d must appear once", id, kinds);
        }
        seen[id] = true;
    }
    return true;
}

static bool check_camp(const Siege *siege, int32_t kinds, Fault *fault) {
    for (size_t row = 0; row < CAMP_SIDE; row++) {
        for (size_t column = 0; column < CAMP_SIDE; column++) {
            if (siege->camp[row][column] > kinds) {
                return fault_at(fault, FAULT_OUT_OF_RANGE, (Place){"camp", row, NULL},
                                "row %zu, column %zu of the camp is %d; it must be from 0 to %d, "
                                "the number of soldier kinds",
                                row + 1, column + 1, siege->camp[row][column], kinds);
            }
        }
    }
    return true;
}

typedef struct {
    Observer observer;
    Event first;
} FirstFormation;

static void keep_first(Observer *observer, const Event *event) {
    FirstFormation *found = CONTAINER_OF(observer, FirstFormation, observer);
    if (found->first.kind == 0) {
        found->first = *event;
    }
}

static bool refuse_formation(const Siege *siege, const Event *event, Fault *fault) {
    /* The event's row is counted with the gaps closed. Find where that soldier was written. */
    size_t row = 0;
    for (int32_t left = event->row; row < CAMP_SIDE; row++) {
        left -= siege->camp[row][event->column - 1] != 0;
        if (left == 0) {
            break;
        }
    }
    return fault_at(fault, FAULT_BROKEN_RULE, (Place){"camp", row, NULL},
                    "%s formation of kind %d forms at minute 0, from row %zu, column %d; "
                    "the contest guarantees that the starting camp forms nothing",
                    event->type == EVENT_ATTACK ? "an attack" : "a defence", event->kind, row + 1,
                    event->column);
}

static bool refuse_overflow(const Siege *siege, const Game *game, Fault *fault) {
    size_t obeyed =
        (size_t)game->minute < siege->commands.count ? (size_t)game->minute : siege->commands.count;
    Place place = obeyed ? (Place){"commands", obeyed - 1, NULL} : (Place){"camp", NO_INDEX, NULL};
    return fault_at(fault, FAULT_BROKEN_RULE, place,
                    "in minute %d an attack formation in column %d is pushed past row %d, so the "
                    "game has no defined answer",
                    game->minute, game->overflow, CAMP_SIDE);
}

static bool play(SiegeSolver *solver, int32_t kinds, Level level, const Memory *memory,
                 Fault *fault) {
    const Siege *siege = solver->siege;
    FirstFormation found = {.observer = {keep_first}};
    Game game;
    bool defined = game_start(&game, siege, &found.observer);
    if (level == LEVEL_CONTEST && found.first.kind != 0) {
        return refuse_formation(siege, &found.first, fault);
    }
    game.observer = NULL;
    bool complete = siege->commands.count == siege->commands.announced;
    while (defined) {
        if (game.minute % 1024 == 0 && !work_is_wanted(memory, fault)) {
            return false;
        }
        const Command *command = game_next_command(&game, siege);
        if (!command && !(complete && game_is_charging(&game))) {
            solver->damage = game.damage;
            return true;
        }
        if (command && command->op == OP_ADD && command->kind > kinds) {
            return fault_at(fault, FAULT_OUT_OF_RANGE,
                            (Place){"commands", (size_t)game.minute, "kind"},
                            "kind is %d; it must be from 1 to %d, the number of soldier kinds",
                            command->kind, kinds);
        }
        defined = game_play_minute(&game, command);
    }
    return refuse_overflow(siege, &game, fault);
}

/* Only playing the game shows whether it has an answer, so `start` does all the work. */
static void *start(const void *instance, Level level, Memory *memory, Fault *fault) {
    const Siege *siege = instance;
    int32_t kinds = (int32_t)siege->soldiers.announced;
    if (!check_soldiers(siege, kinds, fault) || !check_camp(siege, kinds, fault)) {
        return NULL;
    }
    SiegeSolver *solver = memory_take(memory, 1, sizeof *solver, fault);
    if (!solver) {
        return NULL;
    }
    solver->siege = siege;
    return play(solver, kinds, level, memory, fault) ? solver : NULL;
}

static size_t next(void *state, const int64_t **values) {
    SiegeSolver *solver = state;
    size_t count = solver->answered ? 0 : 1;
    solver->answered = true;
    *values = &solver->damage;
    return count;
}

static size_t answer_length(const void *instance) {
    (void)instance;
    return 1;
}

static void subject(const void *instance, size_t index, char name[SUBJECT_SIZE]) {
    (void)instance;
    (void)index;
    snprintf(name, SUBJECT_SIZE, "total damage");
}

static bool explain(void *state, const char *parameter, Explanation *explanation, Fault *fault) {
    (void)parameter;
    (void)fault;
    const SiegeSolver *solver = state;
    siege_explain(solver->siege, explanation);
    return true;
}

const Problem siege_problem = {
    .name = "siege",
    .summary = "The total damage of a match-three army that obeys a list of commands",
    .samples = {"5 5\n1 10 2\n2 20 2\n3 30 3\n4 1 10\n5 1 10\n"
                "1231003224\n1231003445\n2142002134\n2142003225\n1231001415\n"
                "1232001234\n2142003304\n2131000002\n1231000002\n3303000000\n"
                "2 3 3\n1 3 1\n2 3 3\n1 4 6\n2 9 3\n",
                "2 1\n1 10 1\n2 20 1\n2210000000\n2210000000\n1100000000\n"
                "0000000000\n0000000000\n0000000000\n0000000000\n0000000000\n0000000000\n"
                "0000000000\n2 3 1\n"},
    .shape = SHAPE(Siege, fields),
    .separator = '\n',
    .output_bytes = sizeof "1000000000",
    .work_bytes = sizeof(SiegeSolver),
    .explain_bytes = 300000,
    .start = start,
    .next = next,
    .answer_length = answer_length,
    .subject = subject,
    .explain = explain,
    .generate = siege_generate,
    .literal = &siege_literal,
    .tests = &siege_tests,
};
