#include "solvers/reactor/sweep.h"

#include <assert.h>

static_assert(2 * REACTOR_MAX_SIZE <= INT16_MAX && REACTOR_MAX_ENERGY <= INT16_MAX,
              "a Change holds its values in 16 bits");

typedef struct {
    Cell centre;
    int32_t reach; /* steps from the centre to the edge */
    int32_t energy;
} Hexagon;

/* An edge above the reactor counts from the first slot. One below it goes to a spare last slot. */
static inline int32_t slot(int32_t size, int32_t line) {
    return smaller(larger(line + size - 1, 0), 2 * size - 1);
}

static inline void add_left_half(const Sweep *sweep, int32_t size, Hexagon hexagon, int32_t sign) {
    int32_t energy = sign * hexagon.energy;
    Cell centre = hexagon.centre;
    sweep->rows[slot(size, centre.h - hexagon.reach)] += energy;
    sweep->diagonals[slot(size, centre.h - centre.u + hexagon.reach + 1)] -= energy;
}

static inline void add_right_half(const Sweep *sweep, int32_t size, Hexagon hexagon, int32_t sign) {
    int32_t energy = sign * hexagon.energy;
    Cell centre = hexagon.centre;
    sweep->diagonals[slot(size, centre.h - centre.u - hexagon.reach)] += energy;
    sweep->rows[slot(size, centre.h + hexagon.reach + 1)] -= energy;
}

static inline Hexagon hexagon_of(const Activation *activation, int32_t size) {
    return (Hexagon){cell_of(activation->centre), smaller(activation->radius, 2 * size) - 1,
                     activation->energy};
}

/* Changes beyond either end of the reactor share the last bucket, which stays empty. Whether one is
 * beyond cannot be predicted, so the loops below work with that as a number and never branch. */
static inline size_t bucket(int32_t size, int32_t u, Phase phase) {
    uint32_t column = (uint32_t)(u + size - 1);
    uint32_t beyond = (uint32_t)(2 * size - 1);
    return (size_t)(column < beyond ? column : beyond) * PHASES + phase;
}

/* Counts the changes in each bucket and leaves `ends` at the buckets' starts. Returns the total. */
static uint32_t measure_buckets(const Sweep *sweep, Reactor reactor) {
    int32_t size = reactor.size;
    const Activation *activations = reactor.activations.items;
    uint32_t *ends = sweep->ends;
    for (size_t i = 0; i < reactor.activations.count; i++) {
        Hexagon hexagon = hexagon_of(&activations[i], size);
        ends[bucket(size, hexagon.centre.u - hexagon.reach, OPENS)]++;
        ends[bucket(size, hexagon.centre.u, TURNS)]++;
        ends[bucket(size, hexagon.centre.u + hexagon.reach + 1, CLOSES)]++;
    }
    uint32_t total = 0;
    for (size_t i = 0; i <= bucket(size, size, CLOSES); i++) {
        uint32_t count = i < bucket(size, size, OPENS) ? ends[i] : 0;
        ends[i] = total;
        total += count;
    }
    return total;
}

/* Returns 1 if the change falls inside the reactor. If not, it lands on the first spare Change. */
static inline int32_t put(const Sweep *sweep, int32_t size, int32_t u, Phase phase, Change change) {
    uint32_t inside = (uint32_t)(u + size - 1) < (uint32_t)(2 * size - 1);
    uint32_t *end = &sweep->ends[bucket(size, u, phase)];
    sweep->changes[*end] = change;
    /* Thousands of buckets fill at once, which is more than the processor can follow by itself. */
    __builtin_prefetch(&sweep->changes[*end + SPARE_CHANGES - 1], 1);
    *end += inside;
    return (int32_t)inside;
}

static void fill_buckets(const Sweep *sweep, Reactor reactor) {
    int32_t size = reactor.size;
    const Activation *activations = reactor.activations.items;
    for (size_t i = 0; i < reactor.activations.count; i++) {
        Hexagon hexagon = hexagon_of(&activations[i], size);
        Change change = {(int16_t)hexagon.centre.h, (int16_t)hexagon.reach,
                         (int16_t)hexagon.energy};
        int32_t opens_later = put(sweep, size, hexagon.centre.u - hexagon.reach, OPENS, change);
        add_left_half(sweep, size, hexagon, 1 - opens_later);
        put(sweep, size, hexagon.centre.u, TURNS, change);
        put(sweep, size, hexagon.centre.u + hexagon.reach + 1, CLOSES, change);
    }
}

bool sweep_start(Sweep *sweep, const Reactor *reactor, Memory *memory, Fault *fault) {
    size_t slots = 2 * (size_t)reactor->size;
    *sweep = (Sweep){.reactor = reactor, .u = 1 - reactor->size};
    sweep->ends = memory_take(memory, slots * PHASES, sizeof *sweep->ends, fault);
    sweep->rows = sweep->ends ? memory_take(memory, 3 * slots, sizeof *sweep->rows, fault) : NULL;
    if (!sweep->rows) {
        return false;
    }
    sweep->diagonals = sweep->rows + slots;
    sweep->energies = sweep->diagonals + slots;
    size_t changes = (size_t)measure_buckets(sweep, *reactor) + SPARE_CHANGES;
    sweep->changes = memory_enlarge(memory, NULL, changes, sizeof(Change), fault);
    if (!sweep->changes) {
        return false;
    }
    fill_buckets(sweep, *reactor);
    return true;
}

static void apply_changes(const Sweep *sweep, int32_t size, int32_t u) {
    size_t first = bucket(size, u, OPENS);
    const uint32_t *ends = sweep->ends + first;
    const Change *change = sweep->changes + (first == 0 ? 0 : ends[-1]);
    for (; change < sweep->changes + ends[OPENS]; change++) {
        Hexagon hexagon = {{u + change->reach, change->h}, change->reach, change->energy};
        add_left_half(sweep, size, hexagon, 1);
    }
    for (; change < sweep->changes + ends[TURNS]; change++) {
        Hexagon hexagon = {{u, change->h}, change->reach, change->energy};
        add_left_half(sweep, size, hexagon, -1);
        add_right_half(sweep, size, hexagon, 1);
    }
    for (; change < sweep->changes + ends[CLOSES]; change++) {
        Hexagon hexagon = {{u - change->reach - 1, change->h}, change->reach, change->energy};
        add_right_half(sweep, size, hexagon, -1);
    }
}

static int64_t sum_before(const int64_t *differences, int32_t end) {
    int64_t sum = 0;
    for (int32_t i = 0; i < end; i++) {
        sum += differences[i];
    }
    return sum;
}

size_t sweep_next(Sweep *sweep, const int64_t **energies) {
    int32_t size = sweep->reactor->size;
    if (sweep->u == size) {
        return 0;
    }
    int32_t u = sweep->u++;
    apply_changes(sweep, size, u);

    int32_t row = slot(size, column_top(size, u));
    int32_t diagonal = slot(size, column_top(size, u) - u);
    int32_t length = column_length(size, u);
    int64_t energy = sum_before(sweep->rows, row) + sum_before(sweep->diagonals, diagonal);
    for (int32_t i = 0; i < length; i++) {
        energy += sweep->rows[row + i] + sweep->diagonals[diagonal + i];
        sweep->energies[i] = energy;
    }
    *energies = sweep->energies;
    return (size_t)length;
}
