/* Floods outwards from each activation over a grid of modules, with no formula for distance. */
#include <inttypes.h>

#include "tests/naive/naive.h"

/* clang-format off */
#define MISTAKES(X) \
    X(NONE) X(RADIUS_ONE_TOO_LARGE) X(RADIUS_ONE_TOO_SMALL) X(RADIUS_CLAMPED_TO_SIZE) \
    X(RADIUS_CLAMPED_ONE_SHORT) X(RADIUS_IN_16_BITS) X(RADIUS_TIMES_THREE_OVERFLOWS) \
    X(X_AND_Z_SWAPPED) X(X_AND_Y_SWAPPED) X(FOUR_NEIGHBOURS) X(OTHER_DIAGONAL) \
    X(COLUMNS_FROM_THE_BOTTOM) X(LISTED_BY_ROWS) X(ENERGY_REPLACES) X(SKIPS_THOSE_OVER_THE_RIM) \
    X(SUMS_IN_16_BITS) X(SIZE_ONE_IS_EMPTY)
/* clang-format on */

enum { MISTAKES(AS_ENUM) };
static const char *const mistakes[] = {MISTAKES(AS_NAME)};

typedef struct {
    bool exists;
    int distance; /* in the current flood, counting both ends; 0 if not reached */
    int64_t energy;
} Tile;

/* A square with a margin. The x axis is one column right and one down, y one up, z one left. */
typedef struct {
    int mistake, side;
    Tile *tiles;
    int *queue;
} Plate;

/* Returns how many tiles it reached, and leaves them in the queue. */
static int flood(const Plate *plate, int start, int radius, bool making) {
    int side = plate->side;
    int diagonal = !making && plate->mistake == OTHER_DIAGONAL ? side - 1 : side + 1;
    int neighbours[] = {1, -1, side, -side, diagonal, -diagonal};
    int directions = !making && plate->mistake == FOUR_NEIGHBOURS ? 4 : 6;
    int count = radius > 0;
    plate->queue[0] = start;
    plate->tiles[start].distance = count;
    for (int done = 0; done < count; done++) {
        int at = plate->queue[done];
        for (int i = 0; i < directions && plate->tiles[at].distance < radius; i++) {
            Tile *tile = &plate->tiles[at + neighbours[i]];
            if (tile->distance == 0 && (tile->exists || making)) {
                tile->distance = plate->tiles[at].distance + 1;
                plate->queue[count++] = at + neighbours[i];
            }
        }
    }
    for (int i = 0; i < count; i++) {
        plate->tiles[plate->queue[i]].distance = 0;
        plate->tiles[plate->queue[i]].exists = true;
    }
    return count;
}

static int misread_radius(int radius, int size, int mistake) {
    switch (mistake) {
    case RADIUS_ONE_TOO_LARGE:
        return radius + 1;
    case RADIUS_ONE_TOO_SMALL:
        return radius - 1;
    case RADIUS_CLAMPED_TO_SIZE:
        return radius < size ? radius : size;
    case RADIUS_CLAMPED_ONE_SHORT:
        return radius < 2 * size - 2 || size == 1 ? radius : 2 * size - 2;
    case RADIUS_IN_16_BITS:
        return radius & 0xffff;
    case RADIUS_TIMES_THREE_OVERFLOWS:
        return radius > INT32_MAX / 3 ? 0 : radius;
    default:
        return radius;
    }
}

static void activate(const Plate *plate, const char **input, int size) {
    int mistake = plate->mistake;
    int axes[] = {plate->side + 1, -1, -plate->side};
    int at = size * plate->side + size;
    for (int axis = 0; axis < 3; axis++) {
        int taken_for = mistake == X_AND_Z_SWAPPED               ? 2 - axis
                        : mistake == X_AND_Y_SWAPPED && axis < 2 ? 1 - axis
                                                                 : axis;
        at += axes[taken_for] * next_int(input);
    }
    int radius = misread_radius(next_int(input), size, mistake);
    int energy = next_int(input);
    int count = flood(plate, at, radius, false);
    if (mistake == SKIPS_THOSE_OVER_THE_RIM && count != 3 * (int64_t)radius * (radius - 1) + 1) {
        return;
    }
    for (int i = 0; i < count; i++) {
        int64_t *sum = &plate->tiles[plate->queue[i]].energy;
        *sum = mistake == ENERGY_REPLACES ? energy : *sum + energy;
        *sum = mistake == SUMS_IN_16_BITS ? *sum & 0xffff : *sum;
    }
}

static const char *solve(const char *input, int mistake) {
    int size = next_int(&input);
    int side = 2 * size + 1;
    size_t area = (size_t)side * side;
    Plate plate = {mistake, side, calloc(area, sizeof(Tile)), calloc(area, sizeof(int))};
    flood(&plate, size * side + size, size, true);
    for (int count = next_int(&input); count > 0; count--) {
        activate(&plate, &input, size);
    }
    Text output = {0};
    for (int column = 0; column < side; column++) {
        for (int row = 0; row < side; row++) {
            int at = mistake == LISTED_BY_ROWS            ? row * side + column
                     : mistake == COLUMNS_FROM_THE_BOTTOM ? column * side + side - 1 - row
                                                          : column * side + row;
            if (plate.tiles[at].exists && !(mistake == SIZE_ONE_IS_EMPTY && size == 1)) {
                text_print(&output, "%s%" PRId64, output.size ? " " : "", plate.tiles[at].energy);
            }
        }
    }
    text_print(&output, "\n");
    free(plate.tiles);
    free(plate.queue);
    return output.data;
}

const Naive naive_reactor = {"reactor", solve, mistakes, COUNT_OF(mistakes)};
