#include "solvers/reactor/causes.h"

const Cause reactor_causes[REACTOR_CAUSES] = {
    [RADIUS_ONE_TOO_FAR] = {"radius-one-too-far",
                            "reach one module too far. Radius 1 is the centre alone."},
    [RADIUS_ONE_TOO_SHORT] =
        {"radius-one-too-short",
         "reach one module too few. Radius 2 takes in the neighbours of the centre."},
    [RADIUS_CLAMPED_TO_SIZE] = {"radius-clamped-to-size",
                                "cut the radius down to the size. From the rim it takes 2 * size - "
                                "1 to cover everything."},
    [RADIUS_CLAMPED_ONE_SHORT] = {"radius-clamped-one-short",
                                  "cut the radius down to 2 * size - 2. From the rim it takes one "
                                  "more to cover everything."},
    [RADIUS_SHRUNK_TO_FIT] =
        {"radius-shrunk-to-fit",
         "shrink a hexagon until it fits in the reactor. Only the part outside is dropped."},
    [RADIUS_IN_16_BITS] = {"radius-in-16-bits",
                           "keep the radius in 16 bits. It can be 1000000000."},
    [RADIUS_IN_SIGNED_16_BITS] = {"radius-in-signed-16-bits",
                                  "keep the radius in 16 bits with a sign. It can be 1000000000."},
    [RADIUS_IGNORED] = {"radius-ignored",
                        "add the energy to the centre alone, whatever the radius."},
    [RADIUS_TIMES_THREE_OVERFLOWS] = {"radius-times-three-overflows",
                                      "overflow 32 bits when it multiplies a huge radius. Cut the "
                                      "radius down to 2 * size first."},
    [RADIUS_OF_SIZE_COVERS_ALL] =
        {"radius-of-size-covers-all",
         "let any radius of at least the size cover everything. That holds only from the middle."},
    [RADIUS_AND_ENERGY_SWAPPED] = {"radius-and-energy-swapped",
                                   "read the energy before the radius."},
    [SKIPS_THOSE_OVER_THE_RIM] = {"skips-those-over-the-rim",
                                  "leave out activations that reach past the rim."},
    [SKIPS_RADIUS_PAST_SIZE] = {"skips-radius-past-size",
                                "leave out activations whose radius is more than the size."},
    [SKIPS_THOSE_COVERING_ALL] = {"skips-those-covering-all",
                                  "leave out activations that cover the whole reactor."},
    [SKIPS_RADIUS_ONE] = {"skips-radius-one", "leave out activations of radius 1."},
    [SKIPS_CENTRES_ON_THE_RIM] = {"skips-centres-on-the-rim",
                                  "leave out activations that are centred on the rim."},
    [FIRST_ACTIVATION_SKIPPED] = {"first-activation-skipped", "leave out the first activation."},
    [LAST_ACTIVATION_SKIPPED] = {"last-activation-skipped", "leave out the last activation."},
    [ONLY_FIRST_ACTIVATION] = {"only-first-activation",
                               "leave out every activation but the first."},
    [ONLY_LAST_ACTIVATION] =
        {"only-last-activation",
         "keep only the last activation, as if it cleared the reactor each time."},
    [IGNORES_CENTRES] = {"ignores-centres",
                         "centre every activation on the middle of the reactor."},
    [IGNORES_X] = {"ignores-x", "ignore the x of a centre."},
    [IGNORES_Y] = {"ignores-y", "ignore the y of a centre."},
    [X_POINTS_BACKWARDS] = {"x-points-backwards",
                            "go the wrong way along x. It points down and to the right."},
    [Y_POINTS_BACKWARDS] = {"y-points-backwards", "go the wrong way along y. It points up."},
    [IGNORES_Z] = {"ignores-z", "ignore the z of a centre."},
    [Z_POINTS_BACKWARDS] = {"z-points-backwards",
                            "go the wrong way along z. It points down and to the left."},
    [X_AND_Z_SWAPPED] =
        {"x-and-z-swapped",
         "swap x and z, or list the columns from the right. x points down and to the right."},
    [X_AND_Y_SWAPPED] = {"x-and-y-swapped", "swap x and y. y points up."},
    [Y_AND_Z_SWAPPED] = {"y-and-z-swapped",
                         "swap y and z, or list slanting rows in place of columns. y points up."},
    [X_POINTS_UP] = {"x-points-up", "have the axes turned, so that x points up. y points up."},
    [Z_POINTS_UP] = {"z-points-up", "have the axes turned, so that z points up. y points up."},
    [CENTRE_COLUMN_NEGATED] =
        {"centre-column-negated",
         "count the column of a centre the wrong way. It is x - z to the right of the middle."},
    [CENTRE_ROW_NEGATED] =
        {"centre-row-negated",
         "count the height of a centre the wrong way within its column. y points up, and x down."},
    [X_AND_Y_TAKEN_AS_GRID] = {"x-and-y-taken-as-grid",
                               "take the x and y of a centre for its column and row. They are "
                               "steps along slanting axes."},
    [FOUR_NEIGHBOURS] = {"four-neighbours",
                         "give a module four neighbours, as on a square grid. It has six."},
    [EIGHT_NEIGHBOURS] = {"eight-neighbours",
                          "fill a whole rhombus. Two of its corners lie outside the hexagon."},
    [TALL_CORNERS_FILLED] = {"tall-corners-filled",
                             "check two of the three directions of a hexagon, and so fill corners "
                             "at its upper left and lower right."},
    [WIDE_CORNERS_FILLED] = {"wide-corners-filled",
                             "check two of the three directions of a hexagon, and so fill corners "
                             "to its left and right."},
    [UPPER_RIGHT_CORNER_FILLED] =
        {"upper-right-corner-filled",
         "fill the corner to the upper right of a hexagon. Its columns begin lower on the right."},
    [LOWER_LEFT_CORNER_FILLED] =
        {"lower-left-corner-filled",
         "fill the corner to the lower left of a hexagon. Its columns end higher on the left."},
    [ONLY_ALONG_THE_AXES] =
        {"only-along-the-axes",
         "add energy only along the six straight lines from the centre, not between them."},
    [OTHER_DIAGONAL] = {"other-diagonal", "take the wrong diagonal of its grid for neighbours."},
    [SUM_OF_COORDINATES] = {"sum-of-coordinates",
                            "add up the differences in x, y and z for the distance."},
    [HALF_SUM_OF_COORDINATES] = {"half-sum-of-coordinates",
                                 "halve the sum of the differences in x, y and z. These are not "
                                 "cube coordinates, which add up to 0."},
    [LARGEST_COORDINATE] = {"largest-coordinate",
                            "take the largest difference in x, y or z for the distance."},
    [CIRCLE_FOR_HEXAGON] =
        {"circle-for-hexagon",
         "measure distance in a straight line. It is counted in steps from module to module."},
    [RING_ONLY] = {"ring-only", "add the energy only on the edge of each hexagon, not inside it."},
    [CENTRE_LEFT_OUT] = {"centre-left-out", "add nothing to the centre of an activation."},
    [MIDDLE_COLUMN_TWICE] =
        {"middle-column-twice",
         "add twice in the column of the centre, where the two halves of a hexagon meet."},
    [CENTRE_TWICE] = {"centre-twice", "add twice to the centre of an activation."},
    [ADDED_FOR_EACH_RADIUS] =
        {"added-for-each-radius",
         "add the energy once for each radius up to r, so that the middle of a hexagon gets more."},
    [LEFT_ONE_TOO_FAR] =
        {"left-one-too-far",
         "reach one column too far to the left of each hexagon. Look at where that loop begins."},
    [RIGHT_ONE_TOO_FAR] =
        {"right-one-too-far",
         "reach one column too far to the right of each hexagon. Look at where that loop ends."},
    [TOP_ONE_TOO_FAR] = {"top-one-too-far",
                         "reach one module too high in each column of a hexagon."},
    [BOTTOM_ONE_TOO_FAR] =
        {"bottom-one-too-far",
         "reach one module too low in each column of a hexagon. Look at where a range ends."},
    [RIGHT_EDGE_MISSING] = {"right-edge-missing", "leave out the last column of each hexagon."},
    [BOTTOM_EDGE_MISSING] = {"bottom-edge-missing",
                             "leave out the lowest module in each column of a hexagon."},
    [LEFT_EDGE_MISSING] = {"left-edge-missing", "leave out the first column of each hexagon."},
    [TOP_EDGE_MISSING] = {"top-edge-missing",
                          "leave out the highest module in each column of a hexagon."},
    [UPPER_LEFT_EDGE_MISSING] =
        {"upper-left-edge-missing",
         "leave out the upper left edge of each hexagon. Look at where its loops begin."},
    [UPPER_RIGHT_EDGE_MISSING] =
        {"upper-right-edge-missing",
         "leave out the upper right edge of each hexagon. Look at the bounds of its loops."},
    [LOWER_LEFT_EDGE_MISSING] =
        {"lower-left-edge-missing",
         "leave out the lower left edge of each hexagon. Look at the bounds of its loops."},
    [LOWER_RIGHT_EDGE_MISSING] =
        {"lower-right-edge-missing",
         "leave out the lower right edge of each hexagon. Look at where its loops end."},
    [WHOLE_RIM_MISSED] = {"whole-rim-missed", "add nothing to the modules on the rim. Its test for "
                                              "being inside the reactor is one too strict."},
    [LEFT_RIM_MISSED] =
        {"left-rim-missed",
         "add nothing to the first column of the reactor. A bound there is off by one."},
    [RIGHT_RIM_MISSED] =
        {"right-rim-missed",
         "add nothing to the last column of the reactor. A bound there is off by one."},
    [TOP_RIM_MISSED] = {"top-rim-missed", "add nothing to the highest module of each column of the "
                                          "reactor. A bound there is off by one."},
    [BOTTOM_RIM_MISSED] = {"bottom-rim-missed", "add nothing to the lowest module of each column "
                                                "of the reactor. A bound there is off by one."},
    [UPPER_LEFT_RIM_MISSED] =
        {"upper-left-rim-missed",
         "add nothing to the upper left side of the reactor. A bound there is off by one."},
    [UPPER_RIGHT_RIM_MISSED] =
        {"upper-right-rim-missed",
         "add nothing to the upper right side of the reactor. A bound there is off by one."},
    [LOWER_LEFT_RIM_MISSED] =
        {"lower-left-rim-missed",
         "add nothing to the lower left side of the reactor. A bound there is off by one."},
    [LOWER_RIGHT_RIM_MISSED] =
        {"lower-right-rim-missed",
         "add nothing to the lower right side of the reactor. A bound there is off by one."},
    [ENERGY_REPLACES] = {"energy-replaces",
                         "replace the energy of a module in place of adding to it."},
    [ENERGY_IS_LARGEST] = {"energy-is-largest",
                           "keep the largest energy that reaches a module in place of the sum."},
    [ENERGY_IS_ONE] = {"energy-is-one", "add 1 for each activation in place of its energy."},
    [ENERGY_OF_FIRST_STAYS] = {"energy-of-first-stays",
                               "add energy only to modules that have none yet."},
    [ENERGY_IS_RADIUS] = {"energy-is-radius", "add the radius in place of the energy."},
    [ENERGY_FADES] =
        {"energy-fades",
         "add 1 less for each step from the centre. Every module in reach gets all of the energy."},
    [ENERGY_IN_8_BITS] = {"energy-in-8-bits",
                          "keep an energy in 8 bits without a sign. It can be 5000."},
    [ENERGY_IN_SIGNED_8_BITS] = {"energy-in-signed-8-bits",
                                 "keep an energy in 8 bits. It can be 5000."},
    [SUMS_IN_16_BITS] = {"sums-in-16-bits",
                         "keep sums in 16 bits without a sign. They reach 1500000000."},
    [SUMS_IN_SIGNED_16_BITS] = {"sums-in-signed-16-bits",
                                "keep sums in 16 bits. They reach 1500000000."},
    [SUMS_IN_8_BITS] = {"sums-in-8-bits", "keep sums in 8 bits. They reach 1500000000."},
    [COLUMNS_FROM_THE_BOTTOM] = {"columns-from-the-bottom",
                                 "list each column from the bottom, or have y pointing down."},
    [LISTED_BACKWARDS] =
        {"listed-backwards",
         "list the modules in reverse, or have every axis pointing the other way."},
    [LISTED_BY_ROWS] =
        {"listed-by-rows",
         "list the modules row by row. They go column by column, each from the top."},
    [COLUMNS_SNAKE] = {"columns-snake",
                       "go down one column and up the next. Each is listed from the top."},
    [SIZE_ONE_TOO_LARGE] =
        {"size-one-too-large",
         "print a reactor that is one size too large. Size 1 is a single module."},
    [SIZE_ONE_TOO_SMALL] = {"size-one-too-small", "print a reactor that is one size too small."},
    [WHOLE_SQUARE_PRINTED] = {"whole-square-printed",
                              "print the whole square array, also the cells outside the hexagon."},
    [ZEROS_LEFT_OUT] = {"zeros-left-out", "print nothing for a module whose energy is 0."},
    [LAST_COLUMN_MISSING] = {"last-column-missing",
                             "leave out the last column. There are 2 * size - 1."},
    [FIRST_COLUMN_MISSING] = {"first-column-missing",
                              "leave out the first column. There are 2 * size - 1."},
    [COLUMN_TOPS_MISSING] =
        {"column-tops-missing",
         "print each column from its second module. Look at where that loop begins."},
    [COLUMN_BOTTOMS_MISSING] = {"column-bottoms-missing",
                                "stop each column one module early. Look at where that loop ends."},
    [SIZE_ONE_IS_EMPTY] = {"size-one-is-empty", "print nothing for size 1, which is one module."},
};
