/* The reactor's geometry: where a module is drawn, and where it stands in the answer. */
#pragma once

#include "solvers/reactor/instance.h"

/* Column `u` grows to the right and height `h` downwards. The centre is (0, 0). */
typedef struct {
    int32_t u, h;
} Cell;

static inline int32_t larger(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t smaller(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t magnitude(int32_t value) {
    return larger(value, -value);
}

static inline Cell cell_of(Module module) {
    return (Cell){module.x - module.z, module.x - module.y};
}

/* The name of a cell that has a 0 among its coordinates. */
static inline Module module_at(Cell cell) {
    int32_t x = larger(0, larger(cell.u, cell.h));
    return (Module){x, x - cell.h, x - cell.u};
}

static inline int32_t steps_between(Cell a, Cell b) {
    int32_t across = a.u - b.u;
    int32_t down = a.h - b.h;
    return larger(larger(magnitude(across), magnitude(down)), magnitude(across - down));
}

static inline int32_t column_top(int32_t size, int32_t u) {
    return larger(0, u) + 1 - size;
}

static inline int32_t column_length(int32_t size, int32_t u) {
    return 2 * size - 1 - magnitude(u);
}

/* `index` must be inside the answer. */
static inline Cell cell_at_index(int32_t size, int32_t index) {
    int32_t u = 1 - size;
    while (index >= column_length(size, u)) {
        index -= column_length(size, u++);
    }
    return (Cell){u, column_top(size, u) + index};
}
