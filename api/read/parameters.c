#include "api/read/parameters.h"

#include <inttypes.h>

#include "api/base/number.h"
#include "api/base/quote.h"

bool profile_parse(const char *text, Profile *profile, Fault *fault) {
    for (*profile = 0; text && *profile < PROFILES; ++*profile) {
        if (strcmp(text, profile_names[*profile]) == 0) {
            return true;
        }
    }
    return fault_set(fault, FAULT_BAD_PARAMETER,
                     "profile is %s; it must be tiny, small, edge or max",
                     text ? quote(bytes_of(text)).text : "missing");
}

bool test_parse(Bytes text, int *number, Fault *fault) {
    uint64_t value = 0;
    bool known = number_parse(text, &value) && value >= 1 && value <= TEST_COUNT;
    *number = known ? (int)value : 0;
    return known ||
           fault_set(fault, FAULT_BAD_PARAMETER, "test is %s; it must be a number from 1 to %d",
                     quote(text).text, TEST_COUNT);
}

const TestGroup *group_parse(const Problem *problem, const char *name, Fault *fault) {
    const TestSet *set = problem->tests;
    const TestGroup *group = group_named(set, name);
    if (!group) {
        fault_set(fault, FAULT_BAD_PARAMETER, "group is %s; it must be one of",
                  quote(bytes_of(name)).text);
        for (size_t i = 0; i < set->group_count; i++) {
            fault_append(fault, "%s %s", i ? "," : "", set->groups[i].name);
        }
    }
    return group;
}
