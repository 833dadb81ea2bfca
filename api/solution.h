/* An input that has been read and accepted, with its answer ready to be pulled once. */
#pragma once

#include "solvers/problem.h"

typedef struct {
    const Problem *problem;
    void *instance;
    void *solver;
} Solution;

/* JSON, or else the contest's text (for an explanation, prose). */
typedef enum { FORMAT_JSON, FORMAT_TEXT } Format;
