/* What anyone may know about a suite of tests: how many there are, their groups and their points.
 *
 * Tests are numbered from 1. The scored tests come first, and are secret. The public tests follow
 * and carry no points of their own. Users know the public tests as the practice inputs p1, p2 and
 * so on. */
#pragma once

#include "api/base/bytes.h"

/* A range of scored tests. */
typedef struct {
    const char *name;
    int first, last;
    double points;
    const char *summary; /* says which limits the group's tests keep to; may be empty */
    bool rulings;        /* an answer may depend on a ruling */
} Group;

typedef struct {
    const char *problem; /* the problem's name */
    int scored_count, public_count;
    const Group *groups; /* in order; every scored test is in one group */
    size_t group_count;
    double points;           /* for full marks */
    bool public_tests_count; /* a failed public test can cost the verdict and the points */
    bool has_many_answers;   /* an output may be right although it differs from the answer */
    bool has_no_secret; /* the scored tests are public too, so a score is not a course's mark */
} TestPlan;

static inline int last_test(const TestPlan *plan) {
    return plan->scored_count + plan->public_count;
}

static inline bool is_public(const TestPlan *plan, int number) {
    return number > plan->scored_count;
}

const Group *group_containing(const TestPlan *plan, int number);

static inline double points_per_test(const Group *group) {
    return group->points / (group->last - group->first + 1);
}

/* A name such as "14" or "p3". */
typedef struct {
    char text[16];
} TestName;

TestName test_name(const TestPlan *plan, int number);

/* The number of the test with this name, or 0 if there is no such test. */
int test_named(const TestPlan *plan, Bytes name);
