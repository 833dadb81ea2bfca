/* A job is an accepted input whose solver has started. Its answer can be pulled once. */
#pragma once

#include "solvers/core/problem.h"

typedef struct {
    const Problem *problem;
    void *instance;
    void *solver;
} Job;

/* JSON, or else the contest's text (for an explanation, prose). */
typedef enum { FORMAT_JSON, FORMAT_TEXT } Format;
