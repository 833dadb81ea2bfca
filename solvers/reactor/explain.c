#include "solvers/reactor/explain.h"

#include <inttypes.h>
#include <string.h>

/* Moves past any spaces, and past the word and the spaces after it if it comes next. */
static bool skip(const char **text, const char *word) {
    *text += strspn(*text, " ");
    if (strncmp(*text, word, strlen(word)) != 0) {
        return false;
    }
    *text += strlen(word);
    *text += strspn(*text, " ");
    return true;
}

/* Reads "x,y,z", or "module (x, y, z)" as a verdict has it. Each is from 0 to size - 1. */
static bool parse_module(const char *text, int32_t size, Module *module) {
    skip(&text, "module");
    bool bracketed = skip(&text, "(");
    int32_t values[3] = {0};
    for (size_t axis = 0; axis < 3; axis++) {
        const char *start = text;
        while (*text >= '0' && *text <= '9' && values[axis] < size) {
            values[axis] = values[axis] * 10 + (*text++ - '0');
        }
        const char *next = axis < 2 ? "," : bracketed ? ")" : "";
        if (text == start || values[axis] >= size || !skip(&text, next)) {
            return false;
        }
    }
    *module = (Module){values[0], values[1], values[2]};
    return *text == '\0';
}

static void report_coordinates(Report *report, Module module) {
    report_integer(report, "x", module.x);
    report_integer(report, "y", module.y);
    report_integer(report, "z", module.z);
}

static void report_axis(Report *report, const char *name, Module step) {
    report_record(report, NULL);
    report_text(report, "name", name);
    report_integer(report, "u", cell_of(step).u);
    report_integer(report, "h", cell_of(step).h);
    report_end(report);
}

/* A stretch of a column along which the coordinates change by the same step. */
static void report_run(Report *report, Cell first, int32_t count) {
    Module module = module_at(first);
    Module below = module_at((Cell){first.u, first.h + 1});
    report_record(report, NULL);
    report_integer(report, "count", count);
    report_coordinates(report, module);
    report_integer(report, "dx", below.x - module.x);
    report_integer(report, "dy", below.y - module.y);
    report_integer(report, "dz", below.z - module.z);
    report_end(report);
}

static void report_column(Report *report, int32_t size, int32_t u, int32_t index) {
    Cell top = {u, column_top(size, u)};
    int32_t length = column_length(size, u);
    report_record(report, NULL);
    report_integer(report, "u", u);
    report_integer(report, "top", top.h);
    report_integer(report, "index", index);
    report_integer(report, "count", length);
    report_list(report, "runs");
    /* Going down, y falls to 0; from there x and z rise together. */
    int32_t upper = module_at(top).y;
    if (upper > 0) {
        report_run(report, top, upper);
    }
    report_run(report, (Cell){u, top.h + upper}, length - upper);
    report_end(report);
    report_end(report);
}

static void report_layout(Report *report, int32_t size, bool list_columns) {
    int32_t modules = 3 * size * (size - 1) + 1;
    report_integer(report, "size", size);
    report_integer(report, "modules", modules);
    report_line(report,
                "Size %d. Modules: %d. Columns: %d, listed left to right, each from the top.", size,
                modules, 2 * size - 1);
    report_line(report, "y points up, x down and right, z down and left.\n");

    report_list(report, "axes");
    report_axis(report, "x", (Module){1, 0, 0});
    report_axis(report, "y", (Module){0, 1, 0});
    report_axis(report, "z", (Module){0, 0, 1});
    report_end(report);

    report_list(report, "columns");
    int32_t index = 0;
    for (int32_t u = 1 - size; u < size; u++) {
        int32_t length = column_length(size, u);
        report_column(report, size, u, index);
        if (list_columns) {
            Module top = module_at((Cell){u, column_top(size, u)});
            Module bottom = module_at((Cell){u, column_top(size, u) + length - 1});
            report_line(report, "column %d: indexes %d to %d, modules (%d, %d, %d) to (%d, %d, %d)",
                        u, index, index + length - 1, top.x, top.y, top.z, bottom.x, bottom.y,
                        bottom.z);
        }
        index += length;
    }
    report_end(report);
}

static void report_activations(Report *report, const Reactor *reactor, Cell cell) {
    const Activation *activations = reactor->activations.items;
    report_list(report, "activations");
    for (size_t i = 0; i < reactor->activations.count; i++) {
        const Activation *activation = &activations[i];
        int32_t steps = steps_between(cell, cell_of(activation->centre));
        if (steps >= activation->radius) {
            continue;
        }
        report_record(report, NULL);
        report_integer(report, "activation", (int64_t)i + 1);
        report_coordinates(report, activation->centre);
        report_integer(report, "radius", activation->radius);
        report_integer(report, "energy", activation->energy);
        report_integer(report, "steps", steps);
        report_end(report);
        report_line(report, "  +%d from activation %zu at (%d, %d, %d): radius %d, steps away %d",
                    activation->energy, i + 1, activation->centre.x, activation->centre.y,
                    activation->centre.z, activation->radius, steps);
    }
    report_end(report);
}

static void report_module(Report *report, Sweep *sweep, Cell cell) {
    const int64_t *energies = NULL;
    size_t column_index = 0;
    size_t length = sweep_next(sweep, &energies);
    while (sweep->u <= cell.u) {
        column_index += length;
        length = sweep_next(sweep, &energies);
    }
    size_t depth = (size_t)(cell.h - column_top(sweep->reactor->size, cell.u));
    Module module = module_at(cell);

    report_record(report, "module");
    report_coordinates(report, module);
    report_integer(report, "index", (int64_t)(column_index + depth));
    report_integer(report, "energy", energies[depth]);
    report_line(report, "Module (%d, %d, %d) is at index %zu (from 0) and has energy %" PRId64 ".",
                module.x, module.y, module.z, column_index + depth, energies[depth]);
    report_activations(report, sweep->reactor, cell);
    report_end(report);
}

bool reactor_explain(Sweep *sweep, const char *module_text, Report *report, Fault *fault) {
    int32_t size = sweep->reactor->size;
    Module module = {0};
    if (module_text && !parse_module(module_text, size, &module)) {
        return fault_set(fault, FAULT_BAD_PARAMETER,
                         "module must be x,y,z, each from 0 to %d in a reactor of size %d",
                         size - 1, size);
    }
    report_layout(report, size, !module_text);
    if (module_text) {
        report_module(report, sweep, cell_of(module));
    } else {
        report_line(report, "\nName a module, as x,y,z, to see the activations that reach it.");
    }
    return true;
}
