#include "solvers/problem.h"

#include <string.h>

#include "solvers/delivery/delivery.h"
#include "solvers/reactor/reactor.h"
#include "solvers/siege/siege.h"

const Problem *const problems[] = {&delivery_problem, &siege_problem, &reactor_problem};
const size_t problem_count = COUNT_OF(problems);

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
