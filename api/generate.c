#include "api/generate.h"

#include <inttypes.h>

#include "api/base/number.h"
#include "api/base/quote.h"

/* Covers the writer, and all of a profile other than `max`. */
enum { SMALL_BYTES = 64 * 1024 };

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

bool seed_parse(const char *text, uint64_t *seed, Fault *fault) {
    return (text && number_parse(bytes_of(text), seed)) ||
           fault_set(fault, FAULT_BAD_PARAMETER,
                     "seed is %s; it must be a whole number from 0 to %" PRIu64,
                     text ? quote(bytes_of(text)).text : "missing", UINT64_MAX);
}

bool set_seed_parse(const char *text, uint64_t *seed, Fault *fault) {
    return seed_parse(text ? text : "1", seed, fault);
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

size_t contest_input_bytes(const Problem *problem) {
    size_t bytes = SMALL_BYTES + problem->work_bytes;
    for (size_t i = 0; i < problem->shape.count; i++) {
        const Field *field = &problem->shape.fields[i];
        bytes += (size_t)field->contest.max * (field->record.size + field->work_bytes);
    }
    return bytes;
}

void *generate_test(const Problem *problem, int number, uint64_t seed, Memory *memory,
                    Fault *fault) {
    Random random = test_random(seed, number);
    void *instance = memory_take(memory, 1, problem->shape.size, fault);
    return instance && problem->tests->generate(instance, number, &random, memory, fault) ? instance
                                                                                          : NULL;
}

void *generate_instance(const Problem *problem, Profile profile, uint64_t seed, Memory *memory,
                        Fault *fault) {
    size_t most =
        profile == PROFILE_MAX ? contest_input_bytes(problem) : SMALL_BYTES + problem->work_bytes;
    if (!memory_expect(memory, (MemoryNeed){0, most, most}, fault)) {
        return NULL;
    }
    void *instance = memory_take(memory, 1, problem->shape.size, fault);
    return instance && problem->generate(instance, profile, seed, memory, fault) ? instance : NULL;
}
