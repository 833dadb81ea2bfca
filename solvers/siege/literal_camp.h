/* The literal solver's camp: a grid of cells on which units are marked and moved. */
#pragma once

#include "solvers/siege/instance.h"

/* Rows past the tenth hold units only on their way out. */
enum { GRID_ROWS = 2 * CAMP_SIDE };

/* A wrong program may take a column for a kind. */
enum { KINDS = CAMP_SIDE + 1 };

typedef enum { EMPTY, WALL, CHARGING, IDLE } UnitState;

typedef struct {
    uint8_t state, kind;
    bool leads;            /* it is the front soldier of an attack formation */
    bool defends, attacks; /* marks, from a snapshot until the column lines up */
    int32_t due;
} Unit;

typedef struct {
    Causes causes;
    int32_t attack[KINDS], charge[KINDS]; /* by kind */
    Unit grid[CAMP_SIDE][GRID_ROWS];      /* by column, then row */
    int64_t damage;
    bool overflowed; /* a formation was pushed past the last row */
} Camp;

void camp_close_gaps(Camp *camp);

/* Forms and scores all that matches. New attack formations charge from `minute`. */
void camp_settle(Camp *camp, int32_t minute);
