/* Predicts what a program with known causes would print. Both the causes and the hints compare
 * these predictions with what a program has really printed. */
#pragma once

#include "api/builtin/general_causes.h"
#include "solvers/core/problem.h"

/* A problem's own causes are numbered first, and the general causes follow. */
enum { MAX_SUSPECTS = MAX_CAUSES + GENERAL_CAUSES };

const Cause *cause_numbered(const Problem *problem, size_t number);

/* "mistake" or "ruling". */
const char *cause_kind_name(const Cause *cause);

typedef struct {
    /* The caller sets these two members to save work: */
    size_t only;        /* if not NO_INDEX, only the count and the value at this index are needed */
    size_t most_values; /* the prediction may stop once it has more values than this */
    /* The result: */
    Digest digest;
    int64_t value; /* at the index `only`, or 0 if the output is shorter */
} Prediction;

#define WHOLE_OUTPUT ((Prediction){.only = NO_INDEX, .most_values = SIZE_MAX})

/* Runs the literal solver, and frees the memory that it takes. At most one of the causes may be a
 * general cause. Returns false, with the fault filled, if memory runs out. */
MUST_USE bool predict(const Problem *problem, const void *instance, Causes causes, Memory *memory,
                      Prediction *prediction, Fault *fault);
