/* Soldiers match in threes to form walls and attacks. The rules are in statement.md. */
#pragma once

#include "solvers/core/problem.h"

enum {
    CAMP_SIDE = 10,
    SIEGE_MAX_KINDS = 9,
    SIEGE_MAX_ATTACK = 100,
    SIEGE_MAX_CHARGE = 10,
    SIEGE_CONTEST_COMMANDS = 1000,
};

typedef enum { OP_REMOVE, OP_ADD } Op;

typedef struct {
    int32_t id, attack, charge;
} Soldier;

/* Columns and rows count from 1. `row` is for OP_REMOVE and `kind` for OP_ADD. */
typedef struct {
    int32_t op, column, row, kind;
} Command;

typedef struct {
    List soldiers;                      /* of Soldier */
    int32_t camp[CAMP_SIDE][CAMP_SIDE]; /* by row from the front, then column; 0 is empty */
    List commands;                      /* of Command */
} Siege;
