#include "solvers/reactor/generate.h"

#include "solvers/core/random.h"
#include "solvers/reactor/layout.h"

typedef struct {
    Range size, activations;
    int32_t edge_odds; /* one activation in this many is an edge case; 0 for none */
    int32_t max_energy;
} Scene;

static const Scene tiny = {{2, 4}, {1, 4}, 0, 9};
static const Scene small = {{5, 30}, {20, 200}, 8, REACTOR_MAX_ENERGY};
static const Scene largest = {{REACTOR_CONTEST_SIZE, REACTOR_CONTEST_SIZE},
                              {REACTOR_CONTEST_ACTIVATIONS, REACTOR_CONTEST_ACTIVATIONS},
                              50,
                              REACTOR_MAX_ENERGY};
static const Scene edges[] = {
    {{1, 1}, {1, 5}, 1, REACTOR_MAX_ENERGY},      {{2, 3}, {10, 30}, 1, REACTOR_MAX_ENERGY},
    {{4, 12}, {30, 100}, 1, REACTOR_MAX_ENERGY},  {{4, 12}, {1, 3}, 1, REACTOR_MAX_ENERGY},
    {{30, 70}, {30, 100}, 1, REACTOR_MAX_ENERGY},
};

Module in_any_sector(Random *random, int32_t first, int32_t second) {
    Module options[] = {{0, first, second}, {second, 0, first}, {first, second, 0}};
    return RANDOM_ITEM(random, options);
}

static Activation plain_activation(Random *random, int32_t size, int32_t max_energy) {
    int32_t first = random_in(random, 0, size - 1);
    int32_t second = random_in(random, 0, size - 1);
    Activation activation = {.centre = in_any_sector(random, first, second)};
    activation.radius = random_in(random, 1, size + size / 2);
    activation.energy = random_in(random, 1, max_energy);
    return activation;
}

Activation edge_activation(Random *random, int32_t size) {
    int32_t anywhere = random_in(random, 0, size - 1);
    int32_t distances[] = {0, size - 1, size - 1, larger(0, size - 2), anywhere};
    int32_t first = RANDOM_ITEM(random, distances);
    int32_t second = RANDOM_ITEM(random, distances);
    Activation activation = {.centre = in_any_sector(random, first, second)};

    int32_t out = larger(first, second);
    int32_t radii[] = {1,    2,        size - out, size - out, size + out,        size + out,
                       size, 2 * size, 1 << 15,    1 << 16,    REACTOR_MAX_RADIUS};
    int32_t radius = RANDOM_ITEM(random, radii);
    radius += random_in(random, -1, 1);
    activation.radius = smaller(larger(radius, 1), REACTOR_MAX_RADIUS);

    int32_t energies[] = {1, REACTOR_MAX_ENERGY, random_in(random, 1, REACTOR_MAX_ENERGY)};
    activation.energy = RANDOM_ITEM(random, energies);
    return activation;
}

bool reactor_generate(void *instance, Profile profile, uint64_t seed, Memory *memory,
                      Fault *fault) {
    const Scene *scenes[PROFILES] = {&tiny, &small, &edges[seed % COUNT_OF(edges)], &largest};
    const Scene *scene = scenes[profile];
    Reactor *reactor = instance;
    Random random = {seed};
    reactor->size = random_in(&random, scene->size.min, scene->size.max);
    size_t count = (size_t)random_in(&random, scene->activations.min, scene->activations.max);
    Activation *activations =
        list_create(&reactor->activations, count, sizeof *activations, memory, fault);
    if (!activations) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        activations[i] = scene->edge_odds > 0 && random_one_in(&random, scene->edge_odds)
                             ? edge_activation(&random, reactor->size)
                             : plain_activation(&random, reactor->size, scene->max_energy);
    }
    return true;
}
