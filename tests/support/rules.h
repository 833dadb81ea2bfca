/* The assertions that a problem's own test file fills with its figures. */
#pragma once

#include "solvers/core/random.h"
#include "tests/support/suite.h"

/* As text and as JSON. */
void assert_solves(const char *problem, const char *input, const char *output);

/* Compares the two solvers on thousands of inputs from `make`. The mistake `probe` must change a
 * tenth of the answers, which shows that the inputs are not trivial. Returns how many inputs had no
 * defined answer, each of which the fast solver refused too. */
int assert_random_inputs_agree(const char *problem, const char *(*make)(Random *),
                               const char *probe);

/* The figures are the statement's and the manual's, not read from the table. */
typedef struct {
    const char *pointer;
    const char *input; /* @ stands for the value */
    int service[2], contest[2];
    const char *(*with_length)(int length); /* in place of `input`, for the length of a list */
} Bound;

/* At the bound and one past it, for solving and validating, as text and as JSON. */
void assert_bound(const char *problem, const Bound *bound);

/* An input that solving refuses. In the body, ' stands for ". */
typedef struct {
    const char *route, *body, *type, *pointer, *line, *detail;
} Refusal;

#define NONE "(absent)"

void assert_refusal(const Refusal *refusal);

/* An input that validating refuses, with its first fault. */
typedef struct {
    const char *problem, *input, *line, *detail;
    bool solvable;
    const char *group; /* may be NULL */
} Invalid;

void assert_invalid(const Invalid *invalid);

/* `with_length` makes the wordiest input, which also tries the memory that explaining claims. */
void assert_explain_limit(const char *route, const char *(*with_length)(int length), int limit);
