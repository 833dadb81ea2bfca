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

static void report_coordinates(Explanation *explanation, Module module) {
    explanation_integer(explanation, "x", module.x);
    explanation_integer(explanation, "y", module.y);
    explanation_integer(explanation, "z", module.z);
}

static void report_axis(Explanation *explanation, const char *name, Module step) {
    explanation_record(explanation, NULL);
    explanation_text(explanation, "name", name);
    explanation_integer(explanation, "u", cell_of(step).u);
    explanation_integer(explanation, "h", cell_of(step).h);
    explanation_end(explanation);
}

/* A stretch of a column along which the coordinates change by the same step. */
static void report_run(Explanation *explanation, Cell first, int32_t count) {
    Module module = module_at(first);
    Module below = module_at((Cell){first.u, first.h + 1});
    explanation_record(explanation, NULL);
    explanation_integer(explanation, "count", count);
    report_coordinates(explanation, module);
    explanation_integer(explanation, "dx", below.x - module.x);
    explanation_integer(explanation, "dy", below.y - module.y);
    explanation_integer(explanation, "dz", below.z - module.z);
    explanation_end(explanation);
}

static void report_column(Explanation *explanation, int32_t size, int32_t u, int32_t index) {
    Cell top = {u, column_top(size, u)};
    int32_t length = column_length(size, u);
    explanation_record(explanation, NULL);
    explanation_integer(explanation, "u", u);
    explanation_integer(explanation, "top", top.h);
    explanation_integer(explanation, "index", index);
    explanation_integer(explanation, "count", length);
    explanation_list(explanation, "runs");
    /* Going down, y falls to 0; from there x and z rise together. */
    int32_t upper = module_at(top).y;
    if (upper > 0) {
        report_run(explanation, top, upper);
    }
    report_run(explanation, (Cell){u, top.h + upper}, length - upper);
    explanation_end(explanation);
    explanation_end(explanation);
}

static void report_layout(Explanation *explanation, int32_t size, bool list_columns) {
    int32_t modules = 3 * size * (size - 1) + 1;
    explanation_integer(explanation, "size", size);
    explanation_integer(explanation, "modules", modules);
    explanation_line(explanation,
                     "Size %d. Modules: %d. Columns: %d, listed left to right, each from the top.",
                     size, modules, 2 * size - 1);
    explanation_line(explanation, "y points up, x down and right, z down and left.\n");

    explanation_list(explanation, "axes");
    report_axis(explanation, "x", (Module){1, 0, 0});
    report_axis(explanation, "y", (Module){0, 1, 0});
    report_axis(explanation, "z", (Module){0, 0, 1});
    explanation_end(explanation);

    explanation_list(explanation, "columns");
    int32_t index = 0;
    for (int32_t u = 1 - size; u < size; u++) {
        int32_t length = column_length(size, u);
        report_column(explanation, size, u, index);
        if (list_columns) {
            Module top = module_at((Cell){u, column_top(size, u)});
            Module bottom = module_at((Cell){u, column_top(size, u) + length - 1});
            explanation_line(
                explanation, "column %d: indexes %d to %d, modules (%d, %d, %d) to (%d, %d, %d)", u,
                index, index + length - 1, top.x, top.y, top.z, bottom.x, bottom.y, bottom.z);
        }
        index += length;
    }
    explanation_end(explanation);
}

static void report_activations(Explanation *explanation, const Reactor *reactor, Cell cell) {
    const Activation *activations = reactor->activations.items;
    explanation_list(explanation, "activations");
    for (size_t i = 0; i < reactor->activations.count; i++) {
        const Activation *activation = &activations[i];
        int32_t steps = steps_between(cell, cell_of(activation->centre));
        if (steps >= activation->radius) {
            continue;
        }
        explanation_record(explanation, NULL);
        explanation_integer(explanation, "activation", (int64_t)i + 1);
        report_coordinates(explanation, activation->centre);
        explanation_integer(explanation, "radius", activation->radius);
        explanation_integer(explanation, "energy", activation->energy);
        explanation_integer(explanation, "steps", steps);
        explanation_end(explanation);
        explanation_line(explanation,
                         "  +%d from activation %zu at (%d, %d, %d): radius %d, steps away %d",
                         activation->energy, i + 1, activation->centre.x, activation->centre.y,
                         activation->centre.z, activation->radius, steps);
    }
    explanation_end(explanation);
}

static void report_module(Explanation *explanation, Sweep *sweep, Cell cell) {
    const int64_t *energies = NULL;
    size_t column_index = 0;
    size_t length = sweep_next(sweep, &energies);
    while (sweep->u <= cell.u) {
        column_index += length;
        length = sweep_next(sweep, &energies);
    }
    size_t depth = (size_t)(cell.h - column_top(sweep->reactor->size, cell.u));
    Module module = module_at(cell);

    explanation_record(explanation, "module");
    report_coordinates(explanation, module);
    explanation_integer(explanation, "index", (int64_t)(column_index + depth));
    explanation_integer(explanation, "energy", energies[depth]);
    explanation_line(explanation,
                     "Module (%d, %d, %d) is at index %zu (from 0) and has energy %" PRId64 ".",
                     module.x, module.y, module.z, column_index + depth, energies[depth]);
    report_activations(explanation, sweep->reactor, cell);
    explanation_end(explanation);
}

bool reactor_explain(Sweep *sweep, const char *module_text, Explanation *explanation,
                     Fault *fault) {
    int32_t size = sweep->reactor->size;
    Module module = {0};
    if (module_text && !parse_module(module_text, size, &module)) {
        return fault_set(fault, FAULT_BAD_PARAMETER,
                         "module must be x,y,z, each from 0 to %d in a reactor of size %d",
                         size - 1, size);
    }
    report_layout(explanation, size, !module_text);
    if (module_text) {
        report_module(explanation, sweep, cell_of(module));
    } else {
        explanation_line(explanation,
                         "\nName a module, as x,y,z, to see the activations that reach it.");
    }
    return true;
}
