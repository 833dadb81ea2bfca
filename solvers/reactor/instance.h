/* Activations add energy to hexagons of modules. The rules are in statement.md. */
#pragma once

#include "solvers/core/problem.h"

enum {
    REACTOR_CONTEST_SIZE = 800,
    REACTOR_CONTEST_ACTIVATIONS = 300000,
    REACTOR_MAX_SIZE = 2600,
    REACTOR_MAX_ACTIVATIONS = 3000000,
    REACTOR_MAX_RADIUS = 1000000000,
    REACTOR_MAX_ENERGY = 5000,
};

typedef struct {
    int32_t x, y, z;
} Module;

typedef struct {
    Module centre;
    int32_t radius, energy;
} Activation;

typedef struct {
    int32_t size;
    List activations; /* of Activation */
} Reactor;
