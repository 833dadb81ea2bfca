#include "solvers/reactor/sweep.h"

#include <assert.h>

enum { BITS = 13, LIMIT = 1 << BITS };

static_assert(2 * REACTOR_MAX_SIZE < LIMIT && (int)REACTOR_MAX_ENERGY < LIMIT,
              "each number in a Packed fits its bits");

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

/* Thousands of buckets fill at once, which is more than the processor can follow by itself. */
static inline void prefetch_next_line(const void *item) {
    __builtin_prefetch((const char *)item + 64, 1);
}

/* Turns the buckets' sizes into their starts, and returns the total. */
static uint32_t lay_out(uint32_t *buckets, size_t count) {
    uint32_t total = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t size = buckets[i];
        buckets[i] = total;
        total += size;
    }
    return total;
}

/* Returns the room that the sides need. */
static size_t measure_buckets(Sweep sweep, Reactor reactor) {
    int32_t size = reactor.size;
    const Activation *activations = reactor.activations.items;
    for (size_t i = 0; i < reactor.activations.count; i++) {
        Hexagon hexagon = hexagon_of(&activations[i], size);
        sweep.side_ends[first(hexagon.column, hexagon.reach)]++;
        sweep.turn_ends[hexagon.column]++;
        sweep.side_ends[beyond(hexagon.column, hexagon.reach, size)]++;
    }
    /* Sides at or beyond the reactor's ends are not kept: see put_side. */
    sweep.side_ends[0] = 1;
    sweep.side_ends[2 * size - 1] = SPARE_SIDES;
    lay_out(sweep.turn_ends, 2 * (size_t)size);
    return lay_out(sweep.side_ends, 2 * (size_t)size);
}

static void put_turns(Sweep sweep, Reactor reactor) {
    const Activation *activations = reactor.activations.items;
    for (size_t i = 0; i < reactor.activations.count; i++) {
        Hexagon hexagon = hexagon_of(&activations[i], reactor.size);
        Packed *turn = &sweep.turns[sweep.turn_ends[hexagon.column]++];
        *turn = pack(hexagon.row, hexagon.reach, hexagon.energy);
        prefetch_next_line(turn);
    }
}

/* Whether a side is kept cannot be predicted, so there is no branch: one that is not kept is
 * written all the same, and the next one overwrites it. */
static inline void put_side(const Sweep *sweep, int32_t column, bool keep, int32_t row,
                            int32_t diagonal, int32_t energy) {
    uint32_t end = sweep->side_ends[column];
    sweep->side_ends[column] = end + keep;
    sweep->sides[end] = pack(row, diagonal, energy);
    prefetch_next_line(&sweep->sides[end]);
}

/* Those in the first column, or left of it, take effect at once. */
static void put_left_sides(Sweep sweep, int32_t size) {
    const Packed *turn = sweep.turns;
    for (int32_t column = 0; column < 2 * size - 1; column++) {
        for (const Packed *end = sweep.turns + sweep.turn_ends[column]; turn < end; turn++) {
            Hexagon hexagon = hexagon_in(turn, column, size);
            int32_t opens = first(column, hexagon.reach);
            int32_t row = first(hexagon.row, hexagon.reach);
            int32_t diagonal = beyond(hexagon.diagonal, hexagon.reach, size);
            put_side(&sweep, opens, opens > 0, row, diagonal, hexagon.energy);
            int32_t at_once = hexagon.energy * (opens == 0);
            sweep.rows[row] += at_once;
            sweep.diagonals[diagonal] -= at_once;
        }
    }
}

bool sweep_start(Sweep *sweep, const Reactor *reactor, Memory *memory, Fault *fault) {
    size_t places = 2 * (size_t)reactor->size;
    *sweep = (Sweep){.reactor = reactor, .u = 1 - reactor->size};
    sweep->turn_ends = memory_take(memory, 2 * places, sizeof(uint32_t), fault);
    sweep->rows = sweep->turn_ends ? memory_take(memory, 3 * places, sizeof(int64_t), fault) : NULL;
    if (!sweep->rows) {
        return false;
    }
    sweep->side_ends = sweep->turn_ends + places;
    sweep->diagonals = sweep->rows + places;
    sweep->energies = sweep->diagonals + places;
    size_t turns = reactor->activations.count;
    size_t sides = measure_buckets(*sweep, *reactor);
    sweep->turns = memory_enlarge(memory, NULL, turns + sides, sizeof(Packed), fault);
    if (!sweep->turns) {
        return false;
    }
    sweep->sides = sweep->turns + turns;
    put_turns(*sweep, *reactor);
    put_left_sides(*sweep, reactor->size);
    return true;
}

/* For any column but the first, whose bucket is the one place in front of the second's. */
static void apply_sides(Sweep sweep, int32_t column) {
    const Packed *side = sweep.sides + (column == 1 ? 1 : sweep.side_ends[column - 1]);
    for (const Packed *end = sweep.sides + sweep.side_ends[column]; side < end; side++) {
        Unpacked numbers = unpack(side);
        sweep.rows[numbers.row] += numbers.energy;
        sweep.diagonals[numbers.other] -= numbers.energy;
    }
}

/* Swaps each hexagon's left half for its right half, and puts its right side in a later bucket. */
static void apply_turns(Sweep sweep, int32_t column, int32_t size) {
    const Packed *turn = sweep.turns + (column == 0 ? 0 : sweep.turn_ends[column - 1]);
    for (const Packed *end = sweep.turns + sweep.turn_ends[column]; turn < end; turn++) {
        Hexagon hexagon = hexagon_in(turn, column, size);
        int32_t closed = beyond(column, hexagon.reach, size);
        int32_t row = beyond(hexagon.row, hexagon.reach, size);
        int32_t diagonal = first(hexagon.diagonal, hexagon.reach);
        put_side(&sweep, closed, closed < 2 * size - 1, row, diagonal, hexagon.energy);
        sweep.rows[first(hexagon.row, hexagon.reach)] -= hexagon.energy;
        sweep.diagonals[beyond(hexagon.diagonal, hexagon.reach, size)] += hexagon.energy;
        sweep.diagonals[diagonal] += hexagon.energy;
        sweep.rows[row] -= hexagon.energy;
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
    if (column > 0) {
        apply_sides(*sweep, column);
    }
    apply_turns(*sweep, column, size);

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
