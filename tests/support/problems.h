/* What the tests need of any registered problem: its sample, its literal solver and its JSON. */
#pragma once

#include "solvers/core/problem.h"
#include "tests/support/text.h"

typedef struct {
    const char *problem, *route, *input, *output;
} Sample;

/* The statement's sample, from the first tests/cases/NAME/sample*.in and its .ans. */
Sample sample(size_t problem_index);
Sample sample_of(const char *problem);

/* Reads an input within its table's bounds, without the problem's own rules. NULL if it is not. */
void *instance_of(const Problem *problem, const char *input, Memory *memory);

/* The index of the cause with this id. Letter case does not matter, and _ stands for a hyphen.
 * NO_CAUSE if there is none. */
size_t cause_named(const Problem *problem, const char *id);

/* What the literal solver prints, or NULL if the input has no defined answer. */
const char *literal_output(const Problem *problem, const char *input, size_t cause);

/* The JSON request for a text input in the exact layout, made without the readers and writers. */
const char *as_request(const char *problem, const char *text);
