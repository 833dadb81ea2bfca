#include "solvers/core/test_set.h"

#include <inttypes.h>
#include <string.h>

const char *const language_names[LANGUAGES] = {"c", "c++", "java", "python", "javascript"};

const TestGroup *group_of_test(const TestSet *set, int number) {
    const TestGroup *group = set->groups;
    while (number > group->last) {
        group++;
    }
    return group;
}

const TestGroup *group_named(const TestSet *set, const char *name) {
    for (size_t i = 0; i < set->group_count; i++) {
        if (strcmp(set->groups[i].name, name) == 0) {
            return &set->groups[i];
        }
    }
    return NULL;
}

Random test_random(uint64_t seed, int number) {
    Random random = {seed};
    random.state = random_next(&random) + (uint64_t)number;
    random.state = random_next(&random);
    return random;
}

bool group_limits(const TestGroup *group, Place place, const char *what, int64_t value,
                  int64_t limit, Fault *fault) {
    return value <= limit ||
           fault_at(fault, FAULT_OUT_OF_RANGE, place,
                    "%s is %" PRId64 "; in the group %s it must be at most %" PRId64, what, value,
                    group->name, limit);
}
