/* Asks, for each module and each activation, how far apart they are. */
#include "solvers/reactor/literal.h"

#include <stdlib.h>

#include "solvers/reactor/causes.h"
#include "solvers/reactor/instance.h"

static int32_t highest(Module module) {
    int32_t high = module.x > module.y ? module.x : module.y;
    return high > module.z ? high : module.z;
}

static int32_t lowest(Module module) {
    return -highest((Module){-module.x, -module.y, -module.z});
}

/* A step along all three axes leads nowhere, so a shortest way takes the middle coordinate off. */
static int32_t steps(Module way) {
    return highest(way) - lowest(way);
}

/* The same module under the name that the statement gives it, whose least coordinate is 0. */
static Module plainly_named(Module module) {
    int32_t least = lowest(module);
    return (Module){module.x - least, module.y - least, module.z - least};
}

static Module read_centre(Module given, Causes causes) {
    switch (cause_among(causes, IGNORES_CENTRES, LISTED_BACKWARDS)) {
    case IGNORES_CENTRES:
        return (Module){0, 0, 0};
    case IGNORES_X:
        return (Module){0, given.y, given.z};
    case IGNORES_Y:
        return (Module){given.x, 0, given.z};
    case X_POINTS_BACKWARDS:
        return (Module){-given.x, given.y, given.z};
    case Y_POINTS_BACKWARDS:
        return (Module){given.x, -given.y, given.z};
    case IGNORES_Z:
        return (Module){given.x, given.y, 0};
    case Z_POINTS_BACKWARDS:
        return (Module){given.x, given.y, -given.z};
    case X_AND_Z_SWAPPED:
        return (Module){given.z, given.y, given.x};
    case X_AND_Y_SWAPPED:
        return (Module){given.y, given.x, given.z};
    case Y_AND_Z_SWAPPED:
        return (Module){given.x, given.z, given.y};
    case X_POINTS_UP:
        return (Module){given.z, given.x, given.y};
    case Z_POINTS_UP:
        return (Module){given.y, given.z, given.x};
    case CENTRE_COLUMN_NEGATED:
        return (Module){0, given.y - given.x, given.x - given.z};
    case CENTRE_ROW_NEGATED:
        return (Module){0, given.x - given.y, given.z - given.x};
    case X_AND_Y_TAKEN_AS_GRID:
        return (Module){0, -given.y, -given.x};
    case COLUMNS_FROM_THE_BOTTOM:
        return (Module){-given.z, -given.y, -given.x};
    case LISTED_BACKWARDS:
        return (Module){-given.x, -given.y, -given.z};
    default:
        return given;
    }
}

static int32_t at_most(int32_t value, int32_t limit) {
    return value < limit ? value : limit;
}

/* 0 leaves the activation out. */
static int32_t read_radius(Activation given, int32_t size, size_t cause) {
    int32_t radius = given.radius;
    int32_t from_middle = steps(given.centre);
    switch (cause) {
    case RADIUS_ONE_TOO_FAR:
        return radius + 1;
    case RADIUS_ONE_TOO_SHORT:
        return radius - 1;
    case RADIUS_CLAMPED_TO_SIZE:
        return at_most(radius, size);
    case RADIUS_CLAMPED_ONE_SHORT:
        return size == 1 ? radius : at_most(radius, 2 * size - 2);
    case RADIUS_SHRUNK_TO_FIT:
        return at_most(radius, size - from_middle);
    case RADIUS_IN_16_BITS:
        return radius & 0xffff;
    case RADIUS_IN_SIGNED_16_BITS:
        return (int16_t)radius;
    case RADIUS_IGNORED:
        return 1;
    case RADIUS_TIMES_THREE_OVERFLOWS:
        return radius > INT32_MAX / 3 ? 0 : radius;
    case RADIUS_OF_SIZE_COVERS_ALL:
        return radius >= size ? 2 * size : radius;
    case RADIUS_AND_ENERGY_SWAPPED:
        return given.energy;
    case SKIPS_THOSE_OVER_THE_RIM:
        return radius > size - from_middle ? 0 : radius;
    case SKIPS_RADIUS_PAST_SIZE:
        return radius > size ? 0 : radius;
    case SKIPS_THOSE_COVERING_ALL:
        return radius >= size + from_middle ? 0 : radius;
    case SKIPS_RADIUS_ONE:
        return radius == 1 ? 0 : radius;
    case SKIPS_CENTRES_ON_THE_RIM:
        return from_middle == size - 1 ? 0 : radius;
    default:
        return radius;
    }
}

static int32_t read_energy(Activation given, Causes causes) {
    int32_t energy = has(causes, RADIUS_AND_ENERGY_SWAPPED) || has(causes, ENERGY_IS_RADIUS)
                         ? given.radius
                         : given.energy;
    return has(causes, ENERGY_IS_ONE)             ? 1
           : has(causes, ENERGY_IN_8_BITS)        ? (uint8_t)energy
           : has(causes, ENERGY_IN_SIGNED_8_BITS) ? (int8_t)energy
                                                  : energy;
}

static Activation read_activation(const Reactor *reactor, size_t index, Causes causes) {
    const Activation *activations = reactor->activations.items;
    Activation read = activations[index];
    bool last = index + 1 == reactor->activations.count;
    read.radius = read_radius(read, reactor->size, causes.second);
    read.radius = read_radius(read, reactor->size, causes.first);
    bool skipped = has(causes, index == 0 ? FIRST_ACTIVATION_SKIPPED : ONLY_FIRST_ACTIVATION) ||
                   has(causes, last ? LAST_ACTIVATION_SKIPPED : ONLY_LAST_ACTIVATION);
    return (Activation){.centre = plainly_named(read_centre(read.centre, causes)),
                        .radius = skipped ? 0 : read.radius,
                        .energy = read_energy(activations[index], causes)};
}

/* How often an activation adds its energy to a module that lies this `way` from its centre. */
static int64_t times_reached(Module way, int64_t radius, size_t cause) {
    int32_t right = way.x - way.z;
    int32_t down = way.x - way.y;
    bool inside = steps(way) < radius;
    switch (cause) {
    case FOUR_NEIGHBOURS:
        return abs(right) + abs(down) < radius;
    case EIGHT_NEIGHBOURS:
        return abs(right) < radius && abs(down) < radius;
    case TALL_CORNERS_FILLED:
        return abs(right) < radius && abs(right - down) < radius;
    case WIDE_CORNERS_FILLED:
        return abs(down) < radius && abs(right - down) < radius;
    case UPPER_RIGHT_CORNER_FILLED:
        return abs(right) < radius && abs(down) < radius && down - right < radius;
    case LOWER_LEFT_CORNER_FILLED:
        return abs(right) < radius && abs(down) < radius && right - down < radius;
    case LEFT_ONE_TOO_FAR:
    case RIGHT_ONE_TOO_FAR:
        return inside || (right == (cause == LEFT_ONE_TOO_FAR ? -radius : radius) &&
                          abs(down) < radius && abs(right - down) < radius);
    case ONLY_ALONG_THE_AXES:
        return inside && (right == 0 || down == 0 || right == down);
    case OTHER_DIAGONAL:
        return abs(right) < radius && abs(down) < radius && abs(right + down) < radius;
    case SUM_OF_COORDINATES:
        return abs(way.x) + abs(way.y) + abs(way.z) < radius;
    case HALF_SUM_OF_COORDINATES:
        return (abs(way.x) + abs(way.y) + abs(way.z)) / 2 < radius;
    case LARGEST_COORDINATE:
        return abs(way.x) < radius && abs(way.y) < radius && abs(way.z) < radius;
    case CIRCLE_FOR_HEXAGON:
        return right * right - right * down + down * down <= (radius - 1) * (radius - 1);
    case RING_ONLY:
        return steps(way) == radius - 1;
    case CENTRE_LEFT_OUT:
        return inside && steps(way) > 0;
    case MIDDLE_COLUMN_TWICE:
        return inside * (right == 0 ? 2 : 1);
    case CENTRE_TWICE:
        return inside + (inside && steps(way) == 0);
    case ADDED_FOR_EACH_RADIUS:
        return inside ? at_most((int32_t)radius, 2 * REACTOR_MAX_SIZE) - steps(way) : 0;
    case TOP_ONE_TOO_FAR:
        return inside || steps((Module){way.x, way.y - 1, way.z}) < radius;
    case BOTTOM_ONE_TOO_FAR:
        return inside || steps((Module){way.x, way.y + 1, way.z}) < radius;
    default:
        return inside;
    }
}

/* The sides of a hexagon, as bits. */
enum { LEFT = 1, RIGHT = 2, UPPER_LEFT = 4, UPPER_RIGHT = 8, LOWER_LEFT = 16, LOWER_RIGHT = 32 };

/* Returns the sides that a module is on. The module lies this `way` from the centre of a hexagon of
 * this radius. */
static int sides_at(Module way, int32_t radius) {
    int32_t edge = radius - 1;
    return (way.z - way.x == edge) * LEFT | (way.x - way.z == edge) * RIGHT |
           (way.y - way.x == edge) * UPPER_LEFT | (way.x - way.y == edge) * LOWER_RIGHT |
           (way.y - way.z == edge) * UPPER_RIGHT | (way.z - way.y == edge) * LOWER_LEFT;
}

/* The sides that get no energy: of each activation's hexagon, and of the reactor. */
static const struct {
    int edges, rim;
} missed_sides[REACTOR_CAUSES] = {
    [RIGHT_EDGE_MISSING] = {.edges = RIGHT},
    [BOTTOM_EDGE_MISSING] = {.edges = LOWER_LEFT | LOWER_RIGHT},
    [LEFT_EDGE_MISSING] = {.edges = LEFT},
    [TOP_EDGE_MISSING] = {.edges = UPPER_LEFT | UPPER_RIGHT},
    [UPPER_LEFT_EDGE_MISSING] = {.edges = UPPER_LEFT},
    [UPPER_RIGHT_EDGE_MISSING] = {.edges = UPPER_RIGHT},
    [LOWER_LEFT_EDGE_MISSING] = {.edges = LOWER_LEFT},
    [LOWER_RIGHT_EDGE_MISSING] = {.edges = LOWER_RIGHT},
    [WHOLE_RIM_MISSED] = {.rim = ~0},
    [LEFT_RIM_MISSED] = {.rim = LEFT},
    [RIGHT_RIM_MISSED] = {.rim = RIGHT},
    [TOP_RIM_MISSED] = {.rim = UPPER_LEFT | UPPER_RIGHT},
    [BOTTOM_RIM_MISSED] = {.rim = LOWER_LEFT | LOWER_RIGHT},
    [UPPER_LEFT_RIM_MISSED] = {.rim = UPPER_LEFT},
    [UPPER_RIGHT_RIM_MISSED] = {.rim = UPPER_RIGHT},
    [LOWER_LEFT_RIM_MISSED] = {.rim = LOWER_LEFT},
    [LOWER_RIGHT_RIM_MISSED] = {.rim = LOWER_RIGHT},
};

typedef struct {
    Causes causes;
    int32_t size;
    Activation *activations;
    size_t count;
    ValueSink *output;
    size_t printed;
    int missed_edges, missed_rim;
} Printer;

static int64_t add_energy(int64_t sum, int64_t energy, int32_t distance, size_t cause) {
    switch (cause) {
    case ENERGY_REPLACES:
        return energy;
    case ENERGY_IS_LARGEST:
        return energy > sum ? energy : sum;
    case ENERGY_OF_FIRST_STAYS:
        return sum != 0 ? sum : energy;
    case ENERGY_FADES:
        return sum + (energy > distance ? energy - distance : 0);
    default:
        return sum + energy;
    }
}

static int64_t energy_of(const Printer *printer, Module module) {
    Causes causes = printer->causes;
    size_t shape = cause_among(causes, FOUR_NEIGHBOURS, BOTTOM_ONE_TOO_FAR);
    size_t adding = cause_among(causes, ENERGY_REPLACES, ENERGY_FADES);
    int64_t sum = 0;
    for (size_t i = 0; i < printer->count; i++) {
        const Activation *activation = &printer->activations[i];
        Module centre = activation->centre;
        Module way = {module.x - centre.x, module.y - centre.y, module.z - centre.z};
        int64_t times = times_reached(way, activation->radius, shape);
        if (times > 0 &&
            !(printer->missed_edges && sides_at(way, activation->radius) & printer->missed_edges)) {
            sum = add_energy(sum, times * activation->energy, steps(way), adding);
        }
    }
    return sides_at(module, printer->size) & printer->missed_rim ? 0
           : has(causes, SUMS_IN_16_BITS)                        ? (uint16_t)sum
           : has(causes, SUMS_IN_SIGNED_16_BITS)                 ? (int16_t)sum
           : has(causes, SUMS_IN_8_BITS)                         ? (int8_t)sum
                                                                 : sum;
}

/* From the middle, going against z leads to the next column, and against y to the next row. */
static void print_module(Printer *printer, int32_t column, int32_t row) {
    Causes causes = printer->causes;
    Module module = plainly_named((Module){0, -row, -column});
    bool exists = steps(module) < printer->size;
    int left_out = has(causes, COLUMN_TOPS_MISSING) * (UPPER_LEFT | UPPER_RIGHT) |
                   has(causes, COLUMN_BOTTOMS_MISSING) * (LOWER_LEFT | LOWER_RIGHT) |
                   has(causes, FIRST_COLUMN_MISSING) * LEFT |
                   has(causes, LAST_COLUMN_MISSING) * RIGHT;
    if ((!exists && !has(causes, WHOLE_SQUARE_PRINTED)) ||
        (left_out && sides_at(module, printer->size) & left_out)) {
        return;
    }
    size_t only = printer->output->only;
    bool matters = only == NO_INDEX || only == printer->printed ||
                   (has(causes, ZEROS_LEFT_OUT) && printer->printed < only);
    int64_t energy = exists && matters ? energy_of(printer, module) : 0;
    if (energy != 0 || !has(causes, ZEROS_LEFT_OUT)) {
        printer->output->put(printer->output, energy);
        printer->printed++;
    }
}

/* Every other column is drawn half a module lower, so a row on the page takes every other one. */
static void print_by_rows(Printer *printer) {
    int32_t rim = printer->size - 1;
    for (int32_t half_rows = -2 * rim; half_rows <= 2 * rim && !printer->output->satisfied;
         half_rows++) {
        for (int32_t column = -rim; column <= rim; column++) {
            if ((half_rows + column) % 2 == 0) {
                print_module(printer, column, (half_rows + column) / 2);
            }
        }
    }
}

static void print_by_columns(Printer *printer) {
    int32_t rim = printer->size - 1;
    for (int32_t column = -rim; column <= rim && !printer->output->satisfied; column++) {
        bool upwards = has(printer->causes, COLUMNS_SNAKE) && (column + rim) % 2 == 1;
        for (int32_t row = -rim; row <= rim; row++) {
            print_module(printer, column, upwards ? -row : row);
        }
    }
}

static bool solve(const void *instance, Causes causes, ValueSink *output, Memory *memory,
                  Fault *fault) {
    const Reactor *reactor = instance;
    Printer printer = {
        .causes = causes,
        .size = reactor->size + has(causes, SIZE_ONE_TOO_LARGE) - has(causes, SIZE_ONE_TOO_SMALL),
        .activations = memory_take(memory, reactor->activations.count, sizeof(Activation), fault),
        .count = reactor->activations.count,
        .output = output};
    if (!printer.activations) {
        return false;
    }
    for (size_t i = 0; i < printer.count; i++) {
        printer.activations[i] = read_activation(reactor, i, causes);
    }
    for (size_t cause = RIGHT_EDGE_MISSING; cause <= LOWER_RIGHT_RIM_MISSED; cause++) {
        printer.missed_edges |= has(causes, cause) ? missed_sides[cause].edges : 0;
        printer.missed_rim |= has(causes, cause) ? missed_sides[cause].rim : 0;
    }
    if (has(causes, LISTED_BY_ROWS)) {
        print_by_rows(&printer);
    } else if (!has(causes, SIZE_ONE_IS_EMPTY) || reactor->size > 1) {
        print_by_columns(&printer);
    }
    return true;
}

static uint64_t cost(const void *instance, bool one_value) {
    const Reactor *reactor = instance;
    uint64_t size = (uint64_t)reactor->size;
    uint64_t modules = 3 * size * (size - 1) + 4;
    uint64_t count = reactor->activations.count;
    return one_value ? 4 * (modules + count) : modules * (count + 4);
}

const LiteralSolver reactor_literal = {reactor_causes, REACTOR_CAUSES, solve, cost,
                                       .record_bytes = sizeof(Activation)};
