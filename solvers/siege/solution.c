/* Siege, by simulation.
 *
 * A column is its number of walls, the formations that charge in it and a list of its idle
 * soldiers. They always stand in that order with no gaps, so moving forward needs no code. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 10, KINDS = 10 };

typedef struct {
    int walls;
    int formations, kind[SIDE], due[SIDE];
    int soldiers, idle[SIDE];
} Column;

static Column camp[SIDE];
static int attack[KINDS], charge[KINDS];
static int minute;
static long long damage;

static int first_idle_row(const Column *column) {
    return column->walls + 3 * column->formations;
}

/* The kind of the idle soldier in a cell, counted from 0. It is 0 if there is none. */
static int idle_at(int x, int y) {
    int index = x < SIDE ? y - first_idle_row(&camp[x]) : -1;
    return index >= 0 && index < camp[x].soldiers ? camp[x].idle[index] : 0;
}

/* Marks the soldiers of every defence, and returns how many defences there are. */
static int find_defences(bool defends[SIDE][SIDE]) {
    int found = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0, end = 0; x < SIDE; x = end) {
            for (end = x + 1; idle_at(x, y) && idle_at(end, y) == idle_at(x, y);) {
                end++;
            }
            for (int i = x; end - x >= 3 && i < end; i++) {
                defends[i][y] = true;
            }
            found += end - x >= 3;
        }
    }
    return found;
}

/* Makes a column's walls and attack formations, and returns how many attacks there are. */
static int line_up(Column *column, const bool defends[SIDE]) {
    const Column old = *column;
    column->soldiers = 0;
    for (int i = 0, attacking = 0; i < old.soldiers; i++, attacking--) {
        int kind = old.idle[i];
        if (attacking <= 0 && i + 2 < old.soldiers && old.idle[i + 1] == kind &&
            old.idle[i + 2] == kind) {
            attacking = 3;
            column->kind[column->formations] = kind;
            column->due[column->formations++] = minute + charge[kind];
        }
        if (defends[first_idle_row(&old) + i]) {
            column->walls++;
        } else if (attacking <= 0) {
            column->idle[column->soldiers++] = kind;
        }
    }
    if (first_idle_row(column) + column->soldiers > SIDE) {
        column->soldiers = SIDE - first_idle_row(column);
    }
    return column->formations - old.formations;
}

static void settle(void) {
    for (int formed = 1; formed > 0;) {
        bool defends[SIDE][SIDE] = {{false}};
        formed = find_defences(defends);
        for (int x = 0; x < SIDE; x++) {
            formed += line_up(&camp[x], defends[x]);
        }
        damage += 100 * formed;
    }
}

/* Returns whether any formation was charging. */
static bool launch(void) {
    int charging = 0;
    int launched = 0;
    int sum = 0;
    for (Column *column = camp; column < camp + SIDE; column++) {
        charging += column->formations;
        for (int i = column->formations - 1; i >= 0; i--) {
            if (column->due[i] == minute) {
                launched++;
                sum += attack[column->kind[i]];
                /* The order of a column's formations makes no difference. */
                column->formations--;
                column->kind[i] = column->kind[column->formations];
                column->due[i] = column->due[column->formations];
            }
        }
    }
    damage += launched * sum;
    settle();
    return charging > 0;
}

static void obey(int op, Column *column, int y) {
    int index = y - 1 - first_idle_row(column);
    if (op == 2) {
        if (first_idle_row(column) + column->soldiers < SIDE) {
            column->idle[column->soldiers++] = y;
        }
    } else if (y <= column->walls) {
        column->walls--;
    } else if (index >= 0 && index < column->soldiers) {
        column->soldiers--;
        memmove(column->idle + index, column->idle + index + 1,
                (size_t)(column->soldiers - index) * sizeof(int));
    }
    settle();
}

int main(void) {
    int kinds = 0;
    int commands = 0;
    if (scanf("%d %d", &kinds, &commands) != 2) {
        return 1;
    }
    for (int id = 0; kinds > 0; kinds--) {
        if (scanf("%d", &id) != 1 || scanf("%d %d", &attack[id], &charge[id]) != 2) {
            return 1;
        }
    }
    for (int cell = 0, kind = 0; cell < SIDE * SIDE && scanf("%1d", &kind) == 1; cell++) {
        Column *column = &camp[cell % SIDE];
        if (kind != 0) {
            column->idle[column->soldiers++] = kind;
        }
    }
    settle();
    for (int op = 0, x = 0, y = 0; minute < commands && scanf("%d %d %d", &op, &x, &y) == 3;) {
        minute++;
        launch();
        obey(op, &camp[x - 1], y);
    }
    do {
        minute++;
    } while (launch());
    printf("%lld\n", damage);
    return 0;
}
