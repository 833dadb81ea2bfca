#include "solvers/core/problem.h"

#include <string.h>

const char *const profile_names[PROFILES] = {"tiny", "small", "edge", "max"};

const Problem *problem_named(const char *name) {
    for (size_t i = 0; i < problem_count; i++) {
        if (strcmp(problems[i]->name, name) == 0) {
            return problems[i];
        }
    }
    return NULL;
}

void *list_create(List *list, size_t count, size_t size, Memory *memory, Fault *fault) {
    *list = (List){memory_take(memory, count, size, fault), count, count};
    return list->items;
}

/* The limit is twice the longest answer, which leaves room for extra white space and keeps
 * problemtools from warning. The limit is rounded up to a multiple of 8 MiB, which is that judge's
 * default. */
int output_limit_mib(const Problem *problem) {
    const size_t step = 8;
    return (int)((2 * problem->output_bytes / (step << 20) + 1) * step);
}
