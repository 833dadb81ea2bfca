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

static Module read_centre(Module given, size_t cause) {
    switch (cause) {
    case IGNORES_CENTRES:
        return (Module){0, 0, 0};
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

static Activation read_activation(const Reactor *reactor, size_t index, size_t cause) {
    const Activation *activations = reactor->activations.items;
    Activation given = activations[index];
    bool skipped = (cause == FIRST_ACTIVATION_SKIPPED && index == 0) ||
                   (cause == LAST_ACTIVATION_SKIPPED && index + 1 == reactor->activations.count);
    int32_t energy = cause == RADIUS_AND_ENERGY_SWAPPED ? given.radius : given.energy;
    return (Activation){.centre = plainly_named(read_centre(given.centre, cause)),
                        .radius = skipped ? 0 : read_radius(given, reactor->size, cause),
                        .energy = cause == ENERGY_IS_ONE ? 1 : energy};
}

/* How often an activation adds its energy to a module that lies this `way` from its centre. */
static int32_t times_reached(Module way, int64_t radius, size_t cause) {
    int32_t right = way.x - way.z;
    int32_t down = way.x - way.y;
    bool inside = steps(way) < radius;
    switch (cause) {
    case FOUR_NEIGHBOURS:
        return abs(right) + abs(down) < radius;
    case EIGHT_NEIGHBOURS:
        return abs(right) < radius && abs(down) < radius;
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
    case RIGHT_EDGE_MISSING:
        return inside && right < radius - 1;
    case BOTTOM_EDGE_MISSING:
        return inside && steps((Module){way.x, way.y - 1, way.z}) < radius;
    default:
        return inside;
    }
}

typedef struct {
    size_t cause;
    int32_t size;
    Activation *activations;
    size_t count;
    ValueSink *output;
    size_t printed;
} Printer;

static int64_t energy_of(const Printer *printer, Module module) {
    size_t cause = printer->cause;
    int64_t sum = 0;
    for (size_t i = 0; i < printer->count; i++) {
        const Activation *activation = &printer->activations[i];
        Module centre = activation->centre;
        Module way = {module.x - centre.x, module.y - centre.y, module.z - centre.z};
        int64_t energy =
            (int64_t)times_reached(way, activation->radius, cause) * activation->energy;
        if (cause == ENERGY_REPLACES || cause == ENERGY_IS_LARGEST) {
            sum = energy > (cause == ENERGY_IS_LARGEST ? sum : 0) ? energy : sum;
        } else {
            sum += energy;
        }
    }
    return cause == SUMS_IN_16_BITS          ? (uint16_t)sum
           : cause == SUMS_IN_SIGNED_16_BITS ? (int16_t)sum
                                             : sum;
}

/* From the middle, going against z leads to the next column, and against y to the next row. */
static void print_module(Printer *printer, int32_t column, int32_t row) {
    size_t cause = printer->cause;
    Module module = plainly_named((Module){0, -row, -column});
    bool exists = steps(module) < printer->size;
    if (!exists && cause != WHOLE_SQUARE_PRINTED) {
        return;
    }
    size_t only = printer->output->only;
    bool matters = only == NO_INDEX || only == printer->printed ||
                   (cause == ZEROS_LEFT_OUT && printer->printed < only);
    int64_t energy = exists && matters ? energy_of(printer, module) : 0;
    if (energy != 0 || cause != ZEROS_LEFT_OUT) {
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
    int32_t last = rim - (printer->cause == LAST_COLUMN_MISSING);
    for (int32_t column = -rim; column <= last && !printer->output->satisfied; column++) {
        bool upwards = printer->cause == COLUMNS_SNAKE && (column + rim) % 2 == 1;
        for (int32_t row = -rim; row <= rim; row++) {
            print_module(printer, column, upwards ? -row : row);
        }
    }
}

static bool solve(const void *instance, size_t cause, ValueSink *output, Memory *memory,
                  Fault *fault) {
    const Reactor *reactor = instance;
    Printer printer = {
        .cause = cause,
        .size = reactor->size + (cause == SIZE_ONE_TOO_LARGE) - (cause == SIZE_ONE_TOO_SMALL),
        .activations = memory_take(memory, reactor->activations.count, sizeof(Activation), fault),
        .count = reactor->activations.count,
        .output = output};
    if (!printer.activations) {
        return false;
    }
    for (size_t i = 0; i < printer.count; i++) {
        printer.activations[i] = read_activation(reactor, i, cause);
    }
    if (cause == LISTED_BY_ROWS) {
        print_by_rows(&printer);
    } else if (cause != SIZE_ONE_IS_EMPTY || reactor->size > 1) {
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
