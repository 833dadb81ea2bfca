/* A random route meets nobody. So the route keeps to a small lattice of streets, where the route
 * crosses itself. People are then placed along the route, in the order that the robot reaches
 * them. */
#include "solvers/delivery/generate.h"

#include "solvers/core/random.h"
#include "solvers/delivery/walk.h"

enum { MAX_STREETS = 8 };

static const Scene tiny = {
    .people = {2, 4}, .moves = {4, 8}, .columns = 3, .rows = 2, .gap = {1, 3}};
static const Scene small = {
    .people = {8, 25}, .moves = {40, 150}, .columns = 5, .rows = 5, .gap = {1, 6}};
/* Nobody is served until late, so a solution cannot stop early. */
static const Scene largest = {
    .people = {DELIVERY_CONTEST_PEOPLE, DELIVERY_CONTEST_PEOPLE},
    .moves = {DELIVERY_CONTEST_MOVES - 7002, DELIVERY_CONTEST_MOVES - 7002},
    .columns = 3,
    .rows = 2,
    .gap = {DELIVERY_MAX_DISTANCE - 2000, DELIVERY_MAX_DISTANCE},
    .idle_moves = 7000,
    .detour = 2};
static const Scene edges[] = {
    /* Everyone stands on a corner. */
    {.people = {6, 12}, .moves = {30, 60}, .columns = 4, .rows = 4, .gap = {1, 1}},
    /* Everyone stands on one line, so a move serves several and passes the rest. */
    {.people = {10, 30}, .moves = {8, 24}, .columns = 6, .rows = 1, .gap = {4, 12}},
    /* Hundreds of passes times millions of lateness is past 32 bits. */
    {.people = {4, 6},
     .moves = {12, 20},
     .columns = 2,
     .rows = 2,
     .gap = {3, 6},
     .idle_moves = 3200,
     .detour = 100},
    /* The lattice straddles the bound on coordinates. */
    {.people = {5, 10},
     .moves = {30, 60},
     .columns = 5,
     .rows = 5,
     .gap = {1, 4},
     .approach = DELIVERY_MAX_COORDINATE / DELIVERY_MAX_DISTANCE},
};

typedef struct {
    int32_t count, current;
    int32_t at[MAX_STREETS];
} Streets;

static Streets lay_streets(Random *random, int32_t count, Range gap) {
    Streets streets = {.count = count, .current = random_in(random, 0, count - 1)};
    for (int32_t i = 1; i < count; i++) {
        streets.at[i] = streets.at[i - 1] + random_in(random, gap.min, gap.max);
    }
    return streets;
}

/* A move from the current crossing to another. */
static Move wander(Random *random, Streets *columns, Streets *rows) {
    for (;;) {
        Streets *streets = random_one_in(random, 2) ? columns : rows;
        int32_t target = random_in(random, 0, streets->count - 1);
        int32_t way = streets->at[target] - streets->at[streets->current];
        int32_t distance = way < 0 ? -way : way;
        if (distance >= 1 && distance <= DELIVERY_MAX_DISTANCE) {
            streets->current = target;
            if (streets == columns) {
                return (Move){way > 0 ? EAST : WEST, distance};
            }
            return (Move){way > 0 ? NORTH : SOUTH, distance};
        }
    }
}

static int32_t opposite(int32_t direction) {
    static const int32_t opposites[] = {
        [NORTH] = SOUTH, [SOUTH] = NORTH, [EAST] = WEST, [WEST] = EAST};
    return opposites[direction];
}

int32_t opening_moves(const Scene *scene) {
    return scene->approach + 2 * scene->excursion + scene->idle_moves + scene->detour;
}

static void lay_route(Random *random, const Scene *scene, List *route) {
    Streets columns = lay_streets(random, scene->columns, scene->gap);
    Streets rows = lay_streets(random, scene->rows, scene->gap);
    int32_t heading = random_in(random, NORTH, WEST);
    Move *moves = route->items;
    size_t made = 0;
    for (int32_t i = 0; i < scene->approach; i++) {
        moves[made++] = (Move){heading, DELIVERY_MAX_DISTANCE};
    }
    for (int32_t i = 0; i < 2 * scene->excursion; i++) {
        moves[made++] =
            (Move){i < scene->excursion ? heading : opposite(heading), DELIVERY_MAX_DISTANCE};
    }
    for (int32_t i = 0; i < scene->idle_moves; i++) {
        moves[made++] = wander(random, &columns, &rows);
    }
    /* The detour ends beyond the outermost of its two rows, where no other move goes. */
    Direction away = rows.current == 0 ? SOUTH : NORTH;
    Direction back = rows.current == 0 ? NORTH : SOUTH;
    for (int32_t i = 0; i < scene->detour; i += 2) {
        bool last = i + 2 == scene->detour;
        moves[made++] = (Move){(int32_t)(last ? away : WEST), DELIVERY_MAX_DISTANCE};
        moves[made++] = (Move){(int32_t)(last ? back : EAST), DELIVERY_MAX_DISTANCE};
    }
    while (made < route->count) {
        moves[made++] = wander(random, &columns, &rows);
    }
}

/* Adds a person at this spot, unless the list is full or the rules forbid it. */
static void place(List *list, Robot spot) {
    Person *people = list->items;
    if (list->count == list->announced || (spot.x == 0 && spot.y == 0) ||
        spot.x < -DELIVERY_MAX_COORDINATE || spot.x > DELIVERY_MAX_COORDINATE ||
        spot.y < -DELIVERY_MAX_COORDINATE || spot.y > DELIVERY_MAX_COORDINATE) {
        return;
    }
    for (size_t i = 0; i < list->count; i++) {
        if (people[i].x == spot.x && people[i].y == spot.y) {
            return;
        }
    }
    people[list->count++] = (Person){(int32_t)spot.x, (int32_t)spot.y, 1};
}

/* Places up to three people in the order that this move reaches them, often one at its end. */
static void place_along(Random *random, List *people, Robot from, Move move) {
    Move part = {move.direction, 0};
    for (int32_t left = random_in(random, 1, 3); left > 0 && part.distance < move.distance;
         left--) {
        part.distance = random_one_in(random, 4)
                            ? move.distance
                            : random_in(random, part.distance + 1, move.distance);
        place(people, robot_after(from, part));
    }
}

static void place_people(Random *random, const Scene *scene, Delivery *delivery) {
    List *list = &delivery->people;
    const Move *moves = delivery->moves.items;
    size_t first = (size_t)opening_moves(scene);
    size_t reached = list->announced - (size_t)random_in(random, 0, 1);
    Robot robot = {0};
    list->count = 0;
    for (size_t i = 0; i < delivery->moves.count; i++) {
        if (scene->detour > 0 && i + 1 == first) {
            place(list, robot);
        }
        /* Keep pace with the route, so that the last people are served near its end. */
        if (i >= first &&
            list->count * (delivery->moves.count - first) < reached * (i + 1 - first)) {
            place_along(random, list, robot, moves[i]);
        }
        robot = robot_after(robot, moves[i]);
    }
    for (int32_t spread = 1; list->count < list->announced; spread++) {
        Robot stray = robot;
        stray.x += random_in(random, -spread, spread);
        stray.y += random_in(random, -spread, spread);
        place(list, stray);
    }
    /* Two neighbours out of order make the robot pass someone whom it could almost serve. */
    if (random_one_in(random, 2)) {
        Person *people = list->items;
        int32_t later = random_in(random, (int32_t)list->count / 2, (int32_t)list->count - 1);
        Person moved = people[later];
        people[later] = people[later - 1];
        people[later - 1] = moved;
    }
}

/* Sets each deadline at, beside or far from the time of service. */
static void set_deadlines(Random *random, const Scene *scene, const Walk *walk) {
    Person *people = walk->delivery->people.items;
    for (size_t i = 0; i < walk->delivery->people.count; i++) {
        int32_t time = (int32_t)(i < walk->served ? walk->services[i].time : walk->robot.time);
        int32_t early = random_in(random, 1, time);
        int32_t ample = scene == &tiny ? time + 5 : DELIVERY_MAX_DEADLINE;
        int32_t options[] = {1, early, early, time - 1, time, time + 1, ample};
        int32_t deadline = scene->detour > 0 && i < 3 ? 1 : RANDOM_ITEM(random, options);
        people[i].deadline = deadline >= 1 && deadline <= DELIVERY_MAX_DEADLINE ? deadline : 1;
    }
}

bool generate_scene(Delivery *delivery, const Scene *scene, Random *random, Memory *memory,
                    Fault *fault) {
    int32_t people = random_in(random, scene->people.min, scene->people.max);
    int32_t moves = random_in(random, scene->moves.min, scene->moves.max) + opening_moves(scene);
    if (!list_create(&delivery->people, (size_t)people, sizeof(Person), memory, fault) ||
        !list_create(&delivery->moves, (size_t)moves, sizeof(Move), memory, fault)) {
        return false;
    }
    lay_route(random, scene, &delivery->moves);
    place_people(random, scene, delivery);

    Walk walk;
    if (!walk_start(&walk, delivery, memory, fault)) {
        return false;
    }
    while (walk_move(&walk)) {
    }
    set_deadlines(random, scene, &walk);
    return true;
}

bool delivery_generate(void *instance, Profile profile, uint64_t seed, Memory *memory,
                       Fault *fault) {
    const Scene *scenes[PROFILES] = {&tiny, &small, &edges[seed % COUNT_OF(edges)], &largest};
    return generate_scene(instance, scenes[profile], &(Random){seed}, memory, fault);
}
