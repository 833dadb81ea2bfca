/* The table of delivery's input, the rules that a table cannot state, and the Problem itself. */
#include <stdio.h>

#include "solvers/delivery/explain.h"
#include "solvers/delivery/generate.h"
#include "solvers/delivery/literal.h"
#include "solvers/delivery/tests.h"
#include "solvers/delivery/walk.h"

static const Choice directions[] = {
    [NORTH] = {"N", "N"}, [SOUTH] = {"S", "S"}, [EAST] = {"E", "E"}, [WEST] = {"W", "W"}};

static const Field person_fields[] = {
    {.name = "x",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Person, x),
     .service = {-DELIVERY_MAX_COORDINATE, DELIVERY_MAX_COORDINATE},
     .contest = {-DELIVERY_MAX_COORDINATE, DELIVERY_MAX_COORDINATE}},
    {.name = "y",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Person, y),
     .service = {-DELIVERY_MAX_COORDINATE, DELIVERY_MAX_COORDINATE},
     .contest = {-DELIVERY_MAX_COORDINATE, DELIVERY_MAX_COORDINATE}},
    {.name = "deadline",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Person, deadline),
     .service = {1, DELIVERY_MAX_DEADLINE},
     .contest = {1, DELIVERY_MAX_DEADLINE}},
};

static const Field move_fields[] = {
    {.name = "direction",
     .kind = FIELD_CHOICE,
     .offset = offsetof(Move, direction),
     .choices = directions,
     .choice_count = COUNT_OF(directions)},
    {.name = "distance",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Move, distance),
     .service = {1, DELIVERY_MAX_DISTANCE},
     .contest = {1, DELIVERY_MAX_DISTANCE}},
};

static const Field fields[] = {
    {.name = "people",
     .kind = FIELD_LIST,
     .offset = offsetof(Delivery, people),
     .service = {0, 100000},
     .contest = {1, DELIVERY_CONTEST_PEOPLE},
     .record = SHAPE(Person, person_fields),
     .work_bytes = sizeof(Service) + 2 * (sizeof(Spot) + sizeof(uint32_t) + sizeof(int32_t)),
     .explain_bytes = 240,
     .explain_limit = 10000},
    {.name = "moves",
     .kind = FIELD_LIST,
     .offset = offsetof(Delivery, moves),
     .service = {0, 200000},
     .contest = {1, DELIVERY_CONTEST_MOVES},
     .record = SHAPE(Move, move_fields),
     .explain_bytes = 80,
     .explain_limit = 100000},
};

typedef struct {
    Walk walk;
    size_t answered;
    int64_t block[256];
} SolverState;

static bool check_places(const Walk *walk, Fault *fault) {
    const Person *people = walk->delivery->people.items;
    size_t earlier = 0;
    size_t repeat = passes_first_repeat(&walk->rows, &earlier);
    for (size_t i = 0; i < walk->delivery->people.count; i++) {
        Place place = {"people", i, NULL};
        if (people[i].x == 0 && people[i].y == 0) {
            return fault_at(fault, FAULT_BROKEN_RULE, place,
                            "person %zu is at the origin (0, 0); nobody may stand there", i + 1);
        }
        if (i == repeat) {
            return fault_at(fault, FAULT_BROKEN_RULE, place,
                            "person %zu is at (%d, %d), and so is person %zu; places must differ",
                            i + 1, people[i].x, people[i].y, earlier + 1);
        }
    }
    return true;
}

static void *start(const void *instance, Level level, Memory *memory, Fault *fault) {
    (void)level;
    SolverState *solver = memory_take(memory, 1, sizeof *solver, fault);
    bool ready = solver && walk_start(&solver->walk, instance, memory, fault) &&
                 check_places(&solver->walk, fault);
    return ready ? solver : NULL;
}

static size_t next(void *state, const int64_t **values) {
    SolverState *solver = state;
    while (walk_move(&solver->walk)) {
    }
    size_t people = solver->walk.delivery->people.count;
    size_t count = 0;
    while (count < COUNT_OF(solver->block) && solver->answered < people) {
        solver->block[count++] = walk_dissatisfaction(&solver->walk, solver->answered++);
    }
    *values = solver->block;
    return count;
}

static size_t answer_length(const void *instance) {
    const Delivery *delivery = instance;
    return delivery->people.count;
}

static void subject(const void *instance, size_t index, char name[SUBJECT_SIZE]) {
    (void)instance;
    snprintf(name, SUBJECT_SIZE, "person %zu", index + 1);
}

static bool explain(void *state, const char *parameter, Explanation *explanation, Fault *fault) {
    SolverState *solver = state;
    return delivery_explain(&solver->walk, parameter, explanation, fault);
}

const Problem delivery_problem = {
    .name = "delivery",
    .summary = "Each person's dissatisfaction with a robot that serves them in list order",
    .samples = {"5 5\n3 0 3\n1 0 5\n1 2 8\n2 0 10\n0 -1 20\nE 3\nW 4\nN 2\nE 3\nS 2\n",
                "9 12\n4 3 6\n-2 -1 17\n0 1 30\n0 -2 40\n2 0 35\n"
                "4 0 40\n-1 0 46\n1 0 42\n3 2 100\nE 4\nN 3\n"
                "W 6\nS 5\nE 5\nN 4\nW 3\nS 4\n"
                "N 2\nE 4\nW 6\nE 3\n"},
    .shape = SHAPE(Delivery, fields),
    .separator = '\n',
    .output_bytes = DELIVERY_CONTEST_PEOPLE * sizeof "10000000000000",
    .work_bytes = sizeof(SolverState) + 2 * sizeof(int32_t),
    .explain_bytes = 1024,
    .explain_parameter = {"person", "The person whose passes to list, by their number from 1.",
                          "4"},
    .start = start,
    .next = next,
    .answer_length = answer_length,
    .subject = subject,
    .explain = explain,
    .generate = delivery_generate,
    .literal = &delivery_literal,
    .tests = &delivery_tests,
};
