#include "solvers/core/generate.h"

/* Covers the writer, and all of a profile other than `max`. */
enum { SMALL_BYTES = 64 * 1024 };

size_t contest_input_bytes(const Problem *problem) {
    size_t bytes = SMALL_BYTES + problem->work_bytes;
    for (size_t i = 0; i < problem->shape.count; i++) {
        const Field *field = &problem->shape.fields[i];
        bytes += (size_t)field->contest.max * (field->record.size + field->work_bytes);
    }
    return bytes;
}

void *generate_test(const Problem *problem, int number, Edition edition, Random random,
                    Memory *memory, Fault *fault) {
    void *instance = memory_take(memory, 1, problem->shape.size, fault);
    return instance && problem->tests->generate(instance, number, edition, &random, memory, fault)
               ? instance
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
