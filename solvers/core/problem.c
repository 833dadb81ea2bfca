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
