#include "api/reports/test_plan.h"

#include <stdio.h>

#include "api/base/number.h"

const Group *group_containing(const TestPlan *plan, int number) {
    const Group *group = plan->groups;
    while (number > group->last) {
        group++;
    }
    return group;
}

TestName test_name(const TestPlan *plan, int number) {
    TestName name;
    if (is_public(plan, number)) {
        snprintf(name.text, sizeof name.text, "p%d", number - plan->scored_count);
    } else {
        snprintf(name.text, sizeof name.text, "%d", number);
    }
    return name;
}

int test_named(const TestPlan *plan, Bytes name) {
    bool practice = bytes_start_with(name, "p");
    Bytes digits = bytes_after(name, practice);
    uint64_t value = 0;
    if (!number_parse(digits, &value) || digits.data[0] == '0' ||
        value > (uint64_t)(practice ? plan->public_count : plan->scored_count)) {
        return 0;
    }
    return (int)value + (practice ? plan->scored_count : 0);
}
