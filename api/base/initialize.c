#include "api/base/initialize.h"

#include <jansson.h>

#include "solvers/core/table_rules.h"

bool api_initialize(Fault *fault) {
    /* jansson seeds its hash tables on first use, which is not safe among threads. */
    json_object_seed(0);
    for (size_t i = 0; i < problem_count; i++) {
        if (!problem_keeps_rules(problems[i], fault)) {
            return false;
        }
    }
    return true;
}
