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

void *generate_instance(const Problem *problem, Profile profile, uint64_t seed, Memory *memory,
                        Fault *fault) {
    size_t most = SMALL_BYTES + problem->work_bytes;
    for (size_t i = 0; profile == PROFILE_MAX && i < problem->shape.count; i++) {
        const Field *field = &problem->shape.fields[i];
        most += (size_t)field->contest.max * (field->record.size + field->work_bytes);
    }
    if (!memory_expect(memory, (MemoryNeed){0, most, most}, fault)) {
        return NULL;
    }
    void *instance = memory_take(memory, 1, problem->shape.size, fault);
    return instance && problem->generate(instance, profile, seed, memory, fault) ? instance : NULL;
}
