/* The table of reactor's input, the rules that a table cannot state, and the Problem itself. */
#include <stdio.h>

#include "solvers/reactor/explain.h"
#include "solvers/reactor/generate.h"
#include "solvers/reactor/literal.h"
#include "solvers/reactor/sweep.h"
#include "solvers/reactor/tests.h"

#define COORDINATE(axis)                                                                           \
    {                                                                                              \
        .name = #axis, .kind = FIELD_INTEGER, .offset = offsetof(Activation, centre.axis),         \
        .service = {0, REACTOR_MAX_SIZE - 1}, .contest = {0, REACTOR_CONTEST_SIZE - 1},            \
        .extra_rule = "less than size"                                                             \
    }

static const Field activation_fields[] = {
    COORDINATE(x),
    COORDINATE(y),
    COORDINATE(z),
    {.name = "radius",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Activation, radius),
     .service = {1, REACTOR_MAX_RADIUS},
     .contest = {1, REACTOR_MAX_RADIUS}},
    {.name = "energy",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Activation, energy),
     .service = {1, REACTOR_MAX_ENERGY},
     .contest = {1, REACTOR_MAX_ENERGY}},
};

static const Field fields[] = {
    {.name = "size",
     .kind = FIELD_INTEGER,
     .offset = offsetof(Reactor, size),
     .service = {1, REACTOR_MAX_SIZE},
     .contest = {1, REACTOR_CONTEST_SIZE}},
    {.name = "activations",
     .kind = FIELD_LIST,
     .offset = offsetof(Reactor, activations),
     .service = {0, REACTOR_MAX_ACTIVATIONS},
     .contest = {1, REACTOR_CONTEST_ACTIVATIONS},
     .record = SHAPE(Activation, activation_fields),
     .work_bytes = SWEEP_BYTES_EACH,
     .explain_bytes = 100,
     .explain_limit = REACTOR_CONTEST_ACTIVATIONS},
};

static bool refuse_outside(Module centre, size_t index, int32_t size, Fault *fault) {
    int32_t coordinates[] = {centre.x, centre.y, centre.z};
    size_t axis = 0;
    while (axis < 2 && coordinates[axis] < size) {
        axis++;
    }
    const char *name = activation_fields[axis].name;
    return fault_at(fault, FAULT_OUT_OF_RANGE, (Place){"activations", index, name},
                    "%s is %d; it must be from 0 to %d in a reactor of size %d", name,
                    coordinates[axis], size - 1, size);
}

static bool check_centres(const Reactor *reactor, Level level, Fault *fault) {
    const Activation *activations = reactor->activations.items;
    for (size_t i = 0; i < reactor->activations.count; i++) {
        Module centre = activations[i].centre;
        if (larger(centre.x, larger(centre.y, centre.z)) >= reactor->size) {
            return refuse_outside(centre, i, reactor->size, fault);
        }
        if (level == LEVEL_CONTEST && smaller(centre.x, smaller(centre.y, centre.z)) > 0) {
            return fault_at(
                fault, FAULT_BROKEN_RULE, (Place){"activations", i, NULL},
                "the centre is (%d, %d, %d); the contest needs one of x, y and z to be 0", centre.x,
                centre.y, centre.z);
        }
    }
    return true;
}

static void *start(const void *instance, Level level, Memory *memory, Fault *fault) {
    if (!check_centres(instance, level, fault)) {
        return NULL;
    }
    Sweep *sweep = memory_take(memory, 1, sizeof *sweep, fault);
    return sweep && sweep_start(sweep, instance, memory, fault) ? sweep : NULL;
}

static size_t next(void *solver, const int64_t **values) {
    return sweep_next(solver, values);
}

static size_t answer_length(const void *instance) {
    const Reactor *reactor = instance;
    size_t size = (size_t)reactor->size;
    return 3 * size * (size - 1) + 1;
}

static void subject(const void *instance, size_t index, char name[SUBJECT_SIZE]) {
    const Reactor *reactor = instance;
    Module module = module_at(cell_at_index(reactor->size, (int32_t)index));
    snprintf(name, SUBJECT_SIZE, "module (%d, %d, %d)", module.x, module.y, module.z);
}

static bool explain(void *state, const char *parameter, Explanation *explanation, Fault *fault) {
    return reactor_explain(state, parameter, explanation, fault);
}

const Problem reactor_problem = {
    .name = "reactor",
    .summary = "The energy of every module in a hexagon after a list of activations",
    .samples = {"4 3\n0 1 1 3 4\n3 0 3 3 3\n1 0 0 2 2\n"},
    .shape = SHAPE(Reactor, fields),
    .separator = ' ',
    .output_bytes = sizeof "1500000000" * 3 * REACTOR_CONTEST_SIZE * REACTOR_CONTEST_SIZE,
    .work_bytes = sizeof(Sweep) + SWEEP_BYTES,
    .explain_bytes = 2 * (size_t)REACTOR_MAX_SIZE * 256,
    .explain_parameter =
        {"module", "The module to explain, as `x,y,z` or `(x, y, z)`, each less than `size`.",
         "1,0,1"},
    .start = start,
    .next = next,
    .answer_length = answer_length,
    .subject = subject,
    .explain = explain,
    .generate = reactor_generate,
    .literal = &reactor_literal,
    .tests = &reactor_tests,
};
