/* A problem's scored tests: 20 of 5 points each, in named groups, made from a seed. The bytes of a
 * seed's tests are a promise to users, on every platform and in every later release. */
#pragma once

#include "solvers/core/allowance.h"
#include "solvers/core/memory.h"
#include "solvers/core/random.h"

enum { TEST_COUNT = 20, TEST_POINTS = 5 };

/* The tests of an edition never change. Stronger tests become a new edition, which new seeds make.
 */
typedef enum { FIRST_EDITION, SECOND_EDITION } Edition;

typedef struct {
    const char *name;    /* one lower-case word */
    const char *summary; /* its limits, in one line with no quote or backslash */
    int first, last;     /* its tests, numbered from 1 */
    bool rulings;        /* its answers may depend on a ruling */
} TestGroup;

typedef struct {
    int time_limit_ms, memory_limit_mib; /* in a judge's package, and for any other language */
    Allowance allowances[LANGUAGES];
    const TestGroup *groups;
    size_t group_count;

    /* Fills a zeroed instance with the test of this number. */
    bool (*generate)(void *instance, int number, Edition edition, Random *random, Memory *memory,
                     Fault *fault);

    /* Holds a valid contest input to the further limits of the group at this index. The check may
     * take as much memory as solving does. */
    bool (*check_group)(const void *instance, size_t group, Memory *memory, Fault *fault);
} TestSet;

static inline int group_points(const TestGroup *group) {
    return (group->last - group->first + 1) * TEST_POINTS;
}

const TestGroup *group_of_test(const TestSet *set, int number);

/* NULL if no group has that name. */
const TestGroup *group_named(const TestSet *set, const char *name);

/* For the first edition. Each test draws from a stream of its own, so that it can be made alone. */
Random test_random(uint64_t seed, int number);

/* For check_group: false, with the fault filled, if a value or a list's length is over `limit`. */
MUST_USE bool group_limits(const TestGroup *group, Place place, const char *what, int64_t value,
                           int64_t limit, Fault *fault);
