/* The original statement has no groups, so these are ours. Walking a unit at a time passes the
 * first two, and 32-bit arithmetic the first three. In the other tests the route is nearly 10^9
 * long and someone waits until its end. */
#include "solvers/delivery/tests.h"

#include <stdlib.h>

#include "solvers/delivery/generate.h"
#include "solvers/delivery/walk.h"

enum { TINY, SHORT, LONG, FULL };
enum {
    PEOPLE = DELIVERY_CONTEST_PEOPLE,
    MOVES = DELIVERY_CONTEST_MOVES,
    FAR = DELIVERY_MAX_DISTANCE
};

static const TestGroup groups[] = {
    [TINY] = {"tiny", "At most 10 people and 40 moves, distance <= 40", 1, 3},
    [SHORT] = {"short", "At most 5,000 moves, distance <= 40", 4, 8},
    [LONG] = {"long", "Every answer is below 2^31", 9, 14},
    [FULL] = {"full", "No further limits", 15, 20},
};

static const struct {
    int32_t people, moves, distance;
} limits[] = {[TINY] = {10, 40, 40},
              [SHORT] = {PEOPLE, 5000, 40},
              [LONG] = {PEOPLE, MOVES, FAR},
              [FULL] = {PEOPLE, MOVES, FAR}};

/* How the last person fares. */
typedef enum { BY_CHANCE, SERVED_AT_THE_END, PASSED_BUT_UNSERVED } Ending;

typedef struct {
    Scene scene; /* its moves here count the opening ones too */
    Ending ending;
} Recipe;

#define LARGEST .people = {PEOPLE, PEOPLE}, .moves = {MOVES, MOVES}, .gap = {FAR - 2000, FAR}

static const Recipe recipes[TEST_COUNT] = {
    {{.people = {5, 7}, .moves = {16, 24}, .columns = 3, .rows = 3, .gap = {1, 3}},
     SERVED_AT_THE_END},
    {{.people = {7, 10}, .moves = {8, 14}, .columns = 5, .rows = 1, .gap = {3, 9}}, BY_CHANCE},
    {{.people = {9, 10}, .moves = {40, 40}, .columns = 4, .rows = 4, .gap = {1, 1}},
     PASSED_BUT_UNSERVED},

    {{.people = {20, 30}, .moves = {100, 150}, .columns = 5, .rows = 5, .gap = {1, 6}},
     SERVED_AT_THE_END},
    {{.people = {25, 30}, .moves = {30, 50}, .columns = 1, .rows = 6, .gap = {7, 8}},
     PASSED_BUT_UNSERVED},
    {{.people = {50, 60}, .moves = {800, 1000}, .columns = 8, .rows = 8, .gap = {1, 1}}, BY_CHANCE},
    {{.people = {100, 150}, .moves = {400, 600}, .columns = 6, .rows = 6, .gap = {5, 8}},
     PASSED_BUT_UNSERVED},
    {{.people = {PEOPLE, PEOPLE}, .moves = {5000, 5000}, .columns = 8, .rows = 8, .gap = {5, 5}},
     BY_CHANCE},

    /* A detour keeps everyone waiting, so that thousands of passes meet a time near 10^9. */
    {{LARGEST, .columns = 2, .rows = 2, .idle_moves = 8500, .detour = 2}, SERVED_AT_THE_END},
    {{LARGEST, .columns = 8, .rows = 8}, PASSED_BUT_UNSERVED},
    {{LARGEST, .columns = 2, .rows = 1, .idle_moves = 9000, .detour = 2}, SERVED_AT_THE_END},
    {{LARGEST, .columns = 4, .rows = 3, .excursion = 14}, PASSED_BUT_UNSERVED},
    {{LARGEST, .columns = 3, .rows = 3, .approach = 10}, SERVED_AT_THE_END},
    {{LARGEST, .columns = 3, .rows = 5, .approach = 6, .excursion = 400}, PASSED_BUT_UNSERVED},

    {{LARGEST, .columns = 3, .rows = 2, .idle_moves = 7000, .detour = 2}, SERVED_AT_THE_END},
    {{LARGEST, .columns = 2, .rows = 2, .idle_moves = 9500, .detour = 2}, SERVED_AT_THE_END},
    {{LARGEST, .columns = 5, .rows = 2, .idle_moves = 5000, .detour = 2}, PASSED_BUT_UNSERVED},
    {{LARGEST, .columns = 2, .rows = 2, .excursion = 25, .idle_moves = 3000, .detour = 2},
     SERVED_AT_THE_END},
    {{LARGEST, .columns = 3, .rows = 2, .approach = 7, .idle_moves = 8000, .detour = 100},
     PASSED_BUT_UNSERVED},
    {{LARGEST, .columns = 4, .rows = 2, .excursion = 1000, .idle_moves = 4000, .detour = 2},
     SERVED_AT_THE_END},
};

/* Walks the whole route, in place of any earlier walk since the mark. */
static bool walk_route(Walk *walk, const Delivery *delivery, Memory *memory, Checkpoint checkpoint,
                       Fault *fault) {
    memory_rewind(memory, checkpoint);
    if (!walk_start(walk, delivery, memory, fault)) {
        return false;
    }
    while (walk_move(walk)) {
    }
    return true;
}

static bool is_between(int64_t value, int64_t a, int64_t b) {
    return (a <= value && value <= b) || (b <= value && value <= a);
}

/* Whether none of the moves before the last one comes to this point. */
static bool is_unvisited(const Delivery *delivery, Robot point) {
    const Move *moves = delivery->moves.items;
    Robot from = {0};
    for (size_t i = 0; i + 1 < delivery->moves.count; i++) {
        Robot to = robot_after(from, moves[i]);
        if (is_between(point.x, from.x, to.x) && is_between(point.y, from.y, to.y)) {
            return false;
        }
        from = to;
    }
    return true;
}

/* Turns the last move out of the lattice, and puts the last person at the end of that move. The
 * people who were not served before that move are removed. Returns false if no direction leads
 * out. */
static bool serve_at_the_end(Delivery *delivery, const Walk *walk, int32_t distance) {
    List *list = &delivery->people;
    Move *last = (Move *)delivery->moves.items + delivery->moves.count - 1;
    Robot start = robot_after(walk->robot, (Move){last->direction, -last->distance});
    size_t kept = walk->served < list->count ? walk->served : list->count - 1;
    while (kept > 0 && walk->services[kept - 1].time > start.time) {
        kept--;
    }
    for (Move move = {NORTH, distance}; move.direction <= WEST; move.direction++) {
        Robot end = robot_after(start, move);
        if (llabs(end.x) <= DELIVERY_MAX_COORDINATE && llabs(end.y) <= DELIVERY_MAX_COORDINATE &&
            is_unvisited(delivery, end)) {
            *last = move;
            ((Person *)list->items)[kept] =
                (Person){(int32_t)end.x, (int32_t)end.y, (int32_t)end.time - 3};
            list->count = list->announced = kept + 1;
            return true;
        }
    }
    return false;
}

/* Makes the last person who is served wait behind someone whom the robot never reaches. */
static void leave_unserved(Delivery *delivery, const Walk *walk) {
    Person *people = delivery->people.items;
    if (walk->served >= 3) {
        /* No route comes this far in both x and y. */
        people[walk->served - 2].x = -DELIVERY_MAX_COORDINATE;
        people[walk->served - 2].y = DELIVERY_MAX_COORDINATE;
    }
}

/* Puts off the deadlines that would make an answer too large. */
static void keep_within_31_bits(const Walk *walk) {
    Person *people = walk->delivery->people.items;
    for (size_t i = 0; i < walk->served; i++) {
        int64_t most_late = INT32_MAX / (walk_passes(walk, i) + 1);
        if (walk_lateness(walk, i) > most_late) {
            people[i].deadline = (int32_t)(walk->services[i].time - most_late);
        }
    }
}

static bool generate(void *instance, int number, Edition edition, Random *random, Memory *memory,
                     Fault *fault) {
    (void)edition;
    Delivery *delivery = instance;
    size_t group = (size_t)(group_of_test(&delivery_tests, number) - groups);
    Recipe recipe = recipes[number - 1];
    recipe.scene.moves.min -= opening_moves(&recipe.scene);
    recipe.scene.moves.max -= opening_moves(&recipe.scene);
    if (!generate_scene(delivery, &recipe.scene, random, memory, fault)) {
        return false;
    }
    Checkpoint checkpoint = memory_checkpoint(memory);
    Walk walk;
    if (!walk_route(&walk, delivery, memory, checkpoint, fault)) {
        return false;
    }
    if (recipe.ending == PASSED_BUT_UNSERVED ||
        (recipe.ending == SERVED_AT_THE_END &&
         !serve_at_the_end(delivery, &walk, limits[group].distance))) {
        leave_unserved(delivery, &walk);
    }
    if (!walk_route(&walk, delivery, memory, checkpoint, fault)) {
        return false;
    }
    if (group == LONG) {
        keep_within_31_bits(&walk);
    }
    return true;
}

static bool check_answers(const Delivery *delivery, Memory *memory, Fault *fault) {
    Walk walk;
    bool valid = walk_route(&walk, delivery, memory, memory_checkpoint(memory), fault);
    for (size_t i = 0; valid && i < delivery->people.count; i++) {
        valid = group_limits(&groups[LONG], (Place){"people", i, NULL}, "this person's answer",
                             walk_dissatisfaction(&walk, i), INT32_MAX, fault);
    }
    return valid;
}

static bool check_group(const void *instance, size_t index, Memory *memory, Fault *fault) {
    const Delivery *delivery = instance;
    const Move *moves = delivery->moves.items;
    const TestGroup *group = &groups[index];
    bool valid = group_limits(group, (Place){"people", NO_INDEX, NULL}, "the number of people",
                              (int64_t)delivery->people.count, limits[index].people, fault) &&
                 group_limits(group, (Place){"moves", NO_INDEX, NULL}, "the number of moves",
                              (int64_t)delivery->moves.count, limits[index].moves, fault);
    for (size_t i = 0; valid && i < delivery->moves.count; i++) {
        valid = group_limits(group, (Place){"moves", i, "distance"}, "distance", moves[i].distance,
                             limits[index].distance, fault);
    }
    if (valid && index == LONG) {
        valid = check_answers(delivery, memory, fault);
    }
    return valid;
}

const TestSet delivery_tests = {.time_limit_ms = 1000,
                                .memory_limit_mib = 256,
                                .allowances = {[LANGUAGE_C] = {1000, 256},
                                               [LANGUAGE_CPP] = {1000, 256},
                                               [LANGUAGE_JAVA] = {5000, 512},
                                               [LANGUAGE_PYTHON] = {15000, 512},
                                               [LANGUAGE_JAVASCRIPT] = {4000, 512}},
                                .groups = groups,
                                .group_count = COUNT_OF(groups),
                                .generate = generate,
                                .check_group = check_group};
