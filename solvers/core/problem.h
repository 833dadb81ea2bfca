/* What the rest of solverd knows about a problem. solvers/registry.c lists them all. Every function
 * is pure and reentrant, and allocates only from the Memory that it is given. */
#pragma once

#include "solvers/core/explanation.h"
#include "solvers/core/field.h"
#include "solvers/core/literal.h"
#include "solvers/core/test_set.h"

typedef enum { PROFILE_TINY, PROFILE_SMALL, PROFILE_EDGE, PROFILE_MAX, PROFILES } Profile;

extern const char *const profile_names[PROFILES];

enum { SUBJECT_SIZE = 48, MAX_SAMPLES = 4 };

/* The one parameter that a problem's `explain` may take. `name` is NULL if there is no
 * parameter. */
typedef struct {
    const char *name, *description;
    const char *example; /* a value that suits the sample */
} ExplainParameter;

typedef struct {
    const char *name;
    const char *summary;
    const char *samples[MAX_SAMPLES]; /* the statement's, as contest text; NULL past the last */
    Shape shape;
    char separator;       /* between the values of the contest's output */
    size_t output_bytes;  /* the longest output within the contest's limits */
    size_t work_bytes;    /* the most that solving allocates, besides each Field's share */
    size_t explain_bytes; /* likewise for the length of an explanation */
    ExplainParameter explain_parameter;

    /* Takes an instance that is within its table's bounds, enforces the rules that a table cannot
     * state, and returns a solver that borrows the instance. Nothing can fail after this function.
     * If the function can take long, it should ask work_is_wanted as it goes.
     *
     * To find the first fault of a text that broke off, the function is also called on the part
     * that was read. The function must then report only faults that no continuation could mend. */
    void *(*start)(const void *instance, Level level, Memory *memory, Fault *fault);

    /* Points `values` at the next block of the answer, valid until the next call. Returns its
     * length, which is 0 only at the end. The work can be cancelled between calls. */
    size_t (*next)(void *solver, const int64_t **values);

    /* How many values the answer has. The function must not need to solve the instance. */
    size_t (*answer_length)(const void *instance);

    /* Names what the answer's value at `index` belongs to. */
    void (*subject)(const void *instance, size_t index, char name[SUBJECT_SIZE]);

    /* Explains the answer of a solver that `next` has not been called on. `parameter` may be NULL.
     */
    bool (*explain)(void *solver, const char *parameter, Explanation *explanation, Fault *fault);

    /* Fills a zeroed instance with a valid contest input. */
    bool (*generate)(void *instance, Profile profile, uint64_t seed, Memory *memory, Fault *fault);

    const LiteralSolver *literal;
    const TestSet *tests;
} Problem;

extern const Problem *const problems[];
extern const size_t problem_count;

/* NULL if no problem has that name. */
const Problem *problem_named(const char *name);

/* The most that a contestant's program may print. */
int output_limit_mib(const Problem *problem);

/* Gives a generator's list `count` zeroed records. Returns them, or NULL with the fault filled. */
MUST_USE void *list_create(List *list, size_t count, size_t size, Memory *memory, Fault *fault);
