#include "solvers/reactor/sweep.h"

#include <assert.h>

enum { BITS = 13, LIMIT = 1 << BITS };

static_assert(2 * REACTOR_MAX_SIZE < LIMIT && (int)REACTOR_MAX_ENERGY < LIMIT,
              "each number in a Packed fits its bits");
static_assert(BATCH_BYTES <= BATCH_SIZE, "a byte for each activation pays for the next batch");

typedef struct {
    int32_t row, other, energy;
} Unpacked;

static inline Packed pack(int32_t row, int32_t other, int32_t energy) {
    uint64_t bits = (uint32_t)(other << BITS | row) | (uint64_t)energy << 2 * BITS;
    return (Packed){(uint32_t)bits, (uint8_t)(bits >> 32)};
}

static inline Unpacked unpack(const Packed *packed) {
    uint64_t bits = packed->low | (uint64_t)packed->high << 32;
    return (Unpacked){(int32_t)(bits % LIMIT), (int32_t)((bits >> BITS) % LIMIT),
                      (int32_t)(bits >> 2 * BITS)};
}

typedef struct {
    int32_t column, row, diagonal; /* of the centre */
    int32_t reach;                 /* steps from the centre to the edge */
    int32_t energy;
} Hexagon;

static inline Hexagon hexagon_of(const Activation *activation, int32_t size) {
    Cell centre = cell_of(activation->centre);
    return (Hexagon){.column = centre.u + size - 1,
                     .row = centre.h + size - 1,
                     .reach = smaller(activation->radius, 2 * size) - 1,
                     .energy = activation->energy};
}

static inline Hexagon hexagon_in(const Packed *turn, int32_t column, int32_t size) {
    Unpacked numbers = unpack(turn);
    return (Hexagon){column, numbers.row, numbers.row - column + size - 1, numbers.other,
                     numbers.energy};
}

/* The first column, row or diagonal that a hexagon covers inside the reactor. */
static inline int32_t first(int32_t centre, int32_t reach) {
    return larger(centre - reach, 0);
}

/* The one after the last that it covers. Each array has a spare last place for this. */
static inline int32_t beyond(int32_t centre, int32_t reach, int32_t size) {
    return smaller(centre + reach + 1, 2 * size - 1);
}

static void measure_buckets(Batch batch, int32_t size) {
    for (size_t i = 0; i < batch.count; i++) {
        Hexagon hexagon = hexagon_of(&batch.activations[i], size);
        batch.side_ends[first(hexagon.column, hexagon.reach)]++;
        batch.turn_ends[hexagon.column]++;
        batch.side_ends[beyond(hexagon.column, hexagon.reach, size)]++;
    }
    /* Sides at or beyond the reactor's ends are not kept: see put_sides. */
    batch.side_ends[0] = batch.side_ends[2 * size - 1] = 0;
}

/* Turns the buckets' sizes into their starts, from `total` on. Returns the new total. */
static uint32_t lay_out(uint32_t *buckets, size_t count, uint32_t total) {
    for (size_t i = 0; i < count; i++) {
        uint32_t size = buckets[i];
        buckets[i] = total;
        total += size;
    }
    return total;
}

/* Divides the activations into batches, and gives each bucket its room. */
static bool make_batches(Sweep *sweep, Memory *memory, Fault *fault) {
    const Reactor *reactor = sweep->reactor;
    size_t places = 2 * (size_t)reactor->size;
    uint32_t total = 1; /* item 0 is in no bucket: see put */
    for (size_t done = 0; done < reactor->activations.count; done += BATCH_SIZE) {
        uint32_t *ends = memory_take(memory, 1 + 2 * places, sizeof *ends, fault);
        if (!ends) {
            return false;
        }
        size_t left = reactor->activations.count - done;
        Batch batch = {.activations = (const Activation *)reactor->activations.items + done,
                       .count = left < BATCH_SIZE ? left : BATCH_SIZE,
                       .turn_ends = ends + 1,
                       .side_ends = ends + 1 + places};
        measure_buckets(batch, reactor->size);
        total = lay_out(ends, 1 + 2 * places, total);
        sweep->batches[sweep->batch_count++] = batch;
    }
    sweep->items = memory_enlarge(memory, NULL, total + LOOK_AHEAD, sizeof(Packed), fault);
    return sweep->items != NULL;
}

/* Whether an item is kept cannot be predicted, so there is no branch: one that is not goes to item
 * 0. Thousands of buckets fill at once, which is more than the processor prefetches by itself. */
static inline void put(Packed *items, uint32_t *end, bool keep, Packed item) {
    uint32_t index = *end * keep;
    *end += keep;
    items[index] = item;
    __builtin_prefetch((char *)&items[index] + 64, 1);
}

static void put_turns(Sweep sweep, Batch batch, int32_t size) {
    for (size_t i = 0; i < batch.count; i++) {
        Hexagon hexagon = hexagon_of(&batch.activations[i], size);
        put(sweep.items, &batch.turn_ends[hexagon.column], true,
            pack(hexagon.row, hexagon.reach, hexagon.energy));
    }
}

/* A left side in the first column, or left of it, takes effect at once. A right side beyond the
 * last column never does. */
static void put_sides(Sweep sweep, Batch batch, int32_t size) {
    const Packed *turn = sweep.items + batch.turn_ends[-1];
    for (int32_t column = 0; column < 2 * size - 1; column++) {
        for (const Packed *end = sweep.items + batch.turn_ends[column]; turn < end; turn++) {
            Hexagon hexagon = hexagon_in(turn, column, size);
            int32_t reach = hexagon.reach;
            int32_t opens = first(column, reach);
            int32_t row = first(hexagon.row, reach);
            int32_t diagonal = beyond(hexagon.diagonal, reach, size);
            int32_t at_once = hexagon.energy * (opens == 0);
            sweep.rows[row] += at_once;
            sweep.diagonals[diagonal] -= at_once;
            put(sweep.items, &batch.side_ends[opens], opens > 0,
                pack(row, diagonal, hexagon.energy));

            int32_t closed = beyond(column, reach, size);
            put(sweep.items, &batch.side_ends[closed], closed < 2 * size - 1,
                pack(beyond(hexagon.row, reach, size), first(hexagon.diagonal, reach),
                     hexagon.energy));
        }
    }
}

bool sweep_start(Sweep *sweep, const Reactor *reactor, Memory *memory, Fault *fault) {
    size_t places = 2 * (size_t)reactor->size;
    *sweep = (Sweep){.reactor = reactor, .u = 1 - reactor->size};
    sweep->rows = memory_take(memory, 3 * places, sizeof(int64_t), fault);
    if (!sweep->rows || !make_batches(sweep, memory, fault)) {
        return false;
    }
    sweep->diagonals = sweep->rows + places;
    sweep->energies = sweep->diagonals + places;
    for (size_t i = 0; i < sweep->batch_count; i++) {
        put_turns(*sweep, sweep->batches[i], reactor->size);
        put_sides(*sweep, sweep->batches[i], reactor->size);
    }
    return true;
}

static void apply_sides(Sweep sweep, Batch batch, int32_t column) {
    const Packed *side = sweep.items + batch.side_ends[column - 1];
    for (const Packed *end = sweep.items + batch.side_ends[column]; side < end; side++) {
        __builtin_prefetch(side + LOOK_AHEAD);
        Unpacked numbers = unpack(side);
        sweep.rows[numbers.row] += numbers.energy;
        sweep.diagonals[numbers.other] -= numbers.energy;
    }
}

/* Swaps each hexagon's left half for its right half. */
static void apply_turns(Sweep sweep, Batch batch, int32_t column, int32_t size) {
    const Packed *turn = sweep.items + batch.turn_ends[column - 1];
    for (const Packed *end = sweep.items + batch.turn_ends[column]; turn < end; turn++) {
        __builtin_prefetch(turn + LOOK_AHEAD);
        Hexagon hexagon = hexagon_in(turn, column, size);
        sweep.rows[first(hexagon.row, hexagon.reach)] -= hexagon.energy;
        sweep.diagonals[beyond(hexagon.diagonal, hexagon.reach, size)] += hexagon.energy;
        sweep.diagonals[first(hexagon.diagonal, hexagon.reach)] += hexagon.energy;
        sweep.rows[beyond(hexagon.row, hexagon.reach, size)] -= hexagon.energy;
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
    int32_t column = u + size - 1;
    for (size_t i = 0; i < sweep->batch_count; i++) {
        apply_sides(*sweep, sweep->batches[i], column);
        apply_turns(*sweep, sweep->batches[i], column, size);
    }

    int32_t row = column_top(size, u) + size - 1;
    int32_t diagonal = row - u;
    int32_t length = column_length(size, u);
    int64_t energy = sum_before(sweep->rows, row) + sum_before(sweep->diagonals, diagonal);
#pragma GCC unroll 4
    for (int32_t i = 0; i < length; i++) {
        energy += sweep->rows[row + i] + sweep->diagonals[diagonal + i];
        sweep->energies[i] = energy;
    }
    *energies = sweep->energies;
    return (size_t)length;
}
