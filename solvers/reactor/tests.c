/* The groups are the original statement's. In the large tests nearly every hexagon is wide but does
 * not cover everything, so that a solution that works through each one's columns is too slow. */
#include "solvers/reactor/tests.h"

#include "solvers/reactor/generate.h"
#include "solvers/reactor/layout.h"

enum { TINY, SMALL, CENTRE, INSIDE, FULL };
enum { SIZE = REACTOR_CONTEST_SIZE, COUNT = REACTOR_CONTEST_ACTIVATIONS };

static const TestGroup groups[] = {
    [TINY] = {"tiny", "size <= 10, at most 10 activations, none past the rim", 1, 3},
    [SMALL] = {"small", "size <= 100, at most 300 activations", 4, 7},
    [CENTRE] = {"centre", "Every centre is (0, 0, 0)", 8, 10},
    [INSIDE] = {"inside", "No activation reaches past the rim", 11, 14},
    [FULL] = {"full", "No further limits", 15, 20},
};

static const struct {
    int32_t size, activations;
} limits[] = {[TINY] = {10, 10},
              [SMALL] = {100, 300},
              [CENTRE] = {SIZE, COUNT},
              [INSIDE] = {SIZE, COUNT},
              [FULL] = {SIZE, COUNT}};

typedef struct {
    Range size, activations;
    Range out;         /* how far the usual centre is from the middle, in hundredths of the way */
    Range width;       /* the usual radius, in hundredths of the largest that is of interest */
    int32_t edge_odds; /* one activation in this many is an edge case; 0 for none */
    int32_t least_energy;
} Recipe;

static const Recipe recipes[TEST_COUNT] = {
    {{5, 6}, {3, 5}, {30, 70}, {100, 100}, 0, 1},
    {{6, 9}, {8, 10}, {0, 80}, {30, 100}, 4, 1},
    {{10, 10}, {10, 10}, {0, 60}, {60, 100}, 4, 1},

    {{2, 4}, {30, 60}, {0, 100}, {0, 100}, 2, 1},
    {{9, 20}, {100, 200}, {0, 100}, {0, 100}, 2, 1},
    {{99, 99}, {300, 300}, {0, 100}, {0, 100}, 10, 1},
    {{100, 100}, {300, 300}, {0, 100}, {50, 100}, 3, 4000},

    /* Size 1 has only the middle module, so no other group can hold it. */
    {{1, 1}, {COUNT, COUNT}, {0, 0}, {100, 100}, 2, 1},
    {{SIZE, SIZE}, {COUNT, COUNT}, {0, 0}, {70, 100}, 40, 1},
    {{SIZE, SIZE}, {COUNT, COUNT}, {0, 0}, {85, 100}, 8, 4990},

    {{SIZE, SIZE}, {COUNT, COUNT}, {0, 12}, {85, 100}, 0, 1},
    {{SIZE, SIZE}, {COUNT, COUNT}, {0, 30}, {100, 100}, 100, 1},
    {{SIZE - 1, SIZE - 1}, {COUNT, COUNT}, {0, 25}, {80, 100}, 30, 4990},
    {{SIZE, SIZE}, {COUNT, COUNT}, {0, 20}, {80, 100}, 7, 1},

    {{SIZE, SIZE}, {COUNT, COUNT}, {0, 100}, {60, 100}, 0, 1},
    {{SIZE, SIZE}, {COUNT, COUNT}, {100, 100}, {65, 100}, 50, 1},
    {{SIZE, SIZE}, {COUNT, COUNT}, {0, 100}, {70, 100}, 5, 1},
    {{SIZE, SIZE}, {COUNT, COUNT}, {0, 100}, {90, 100}, 100, REACTOR_MAX_ENERGY},
    {{SIZE - 1, SIZE - 1}, {COUNT, COUNT}, {40, 100}, {55, 100}, 20, 1},
    {{SIZE, SIZE}, {COUNT, COUNT}, {0, 50}, {70, 100}, 10, 1},
};

static int32_t steps_from_middle(Module module) {
    return larger(module.x, larger(module.y, module.z));
}

static bool stays_inside(size_t group) {
    return group == TINY || group == INSIDE;
}

static int32_t in_hundredths(Random *random, Range share, int32_t whole) {
    return random_in(random, share.min * whole / 100, share.max * whole / 100);
}

static Module module_at_distance(Random *random, int32_t out) {
    int32_t other = random_in(random, 0, out);
    return random_one_in(random, 2) ? in_any_sector(random, out, other)
                                    : in_any_sector(random, other, out);
}

static Activation any_activation(Random *random, const Recipe *recipe, size_t group, int32_t size) {
    Activation activation;
    if (recipe->edge_odds > 0 && random_one_in(random, recipe->edge_odds)) {
        activation = edge_activation(random, size);
    } else {
        int32_t out = in_hundredths(random, recipe->out, size - 1);
        activation.centre = module_at_distance(random, out);
        /* The largest of interest just touches the rim, or just covers all of it. */
        int32_t largest = stays_inside(group) ? size - out : size + out;
        activation.radius = larger(1, in_hundredths(random, recipe->width, largest));
        activation.energy = random_in(random, recipe->least_energy, REACTOR_MAX_ENERGY);
    }
    if (group == CENTRE) {
        activation.centre = (Module){0, 0, 0};
    } else if (stays_inside(group)) {
        activation.radius = smaller(activation.radius, size - steps_from_middle(activation.centre));
    }
    return activation;
}

/* What the scores promise is not left to chance: a solution that ignores the centres passes only
 * the group `centre`, and one that cannot go past the rim passes only `tiny` and `inside`. */
static void plant_certainties(Random *random, size_t group, int32_t size, Activation *activations) {
    if (group != CENTRE) {
        int32_t out = random_in(random, 1, size - 1);
        activations[0].centre = module_at_distance(random, out);
        activations[0].radius = smaller(out, size - out); /* short of the middle */
    }
    if (stays_inside(group)) {
        return;
    }
    const int32_t radii[] = {REACTOR_MAX_RADIUS,      1 << 16,  2 * size - 1,
                             larger(1, 2 * size - 2), size + 1, 1};
    for (size_t i = 0; i < COUNT_OF(radii); i++) {
        activations[1 + i].radius = radii[i];
        if (group != CENTRE) {
            activations[1 + i].centre = module_at_distance(random, size - 1);
        }
    }
}

static bool generate(void *instance, int number, Edition edition, Random *random, Memory *memory,
                     Fault *fault) {
    (void)edition;
    const Recipe *recipe = &recipes[number - 1];
    size_t group = (size_t)(group_of_test(&reactor_tests, number) - groups);
    Reactor *reactor = instance;
    reactor->size = random_in(random, recipe->size.min, recipe->size.max);
    size_t count = (size_t)random_in(random, recipe->activations.min, recipe->activations.max);
    Activation *activations =
        list_create(&reactor->activations, count, sizeof *activations, memory, fault);
    if (!activations) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        activations[i] = any_activation(random, recipe, group, reactor->size);
    }
    plant_certainties(random, group, reactor->size, activations);
    return true;
}

static bool check_group(const void *instance, size_t index, Memory *memory, Fault *fault) {
    (void)memory;
    const Reactor *reactor = instance;
    const Activation *activations = reactor->activations.items;
    const TestGroup *group = &groups[index];
    bool valid =
        group_limits(group, (Place){"size", NO_INDEX, NULL}, "size", reactor->size,
                     limits[index].size, fault) &&
        group_limits(group, (Place){"activations", NO_INDEX, NULL}, "the number of activations",
                     (int64_t)reactor->activations.count, limits[index].activations, fault);
    for (size_t i = 0; valid && i < reactor->activations.count; i++) {
        Module centre = activations[i].centre;
        int32_t room = reactor->size - steps_from_middle(centre);
        if (index == CENTRE && room < reactor->size) {
            return fault_at(fault, FAULT_BROKEN_RULE, (Place){"activations", i, NULL},
                            "the centre is (%d, %d, %d); in the group centre it must be (0, 0, 0)",
                            centre.x, centre.y, centre.z);
        }
        if (stays_inside(index) && activations[i].radius > room) {
            return fault_at(fault, FAULT_BROKEN_RULE, (Place){"activations", i, "radius"},
                            "radius is %d, which reaches past the rim; in the group %s it must be "
                            "at most %d here",
                            activations[i].radius, group->name, room);
        }
    }
    return valid;
}

const TestSet reactor_tests = {.time_limit_ms = 1000,
                               .memory_limit_mib = 250,
                               .allowances = {[LANGUAGE_C] = {3000, 250},
                                              [LANGUAGE_CPP] = {3000, 250},
                                              [LANGUAGE_JAVA] = {10000, 768},
                                              [LANGUAGE_PYTHON] = {25000, 768},
                                              [LANGUAGE_JAVASCRIPT] = {8000, 768}},
                               .groups = groups,
                               .group_count = COUNT_OF(groups),
                               .generate = generate,
                               .check_group = check_group};
