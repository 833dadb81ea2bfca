#include "cli/limits.h"

#include "api/base/clock.h"

bool parse_limits(const Problem *problem, const Flag *time, const Flag *memory, Limits *limits) {
    *limits = (Limits){problem->tests->time_limit_ms * MILLISECOND,
                       (size_t)problem->tests->memory_limit_mib * MEBIBYTE,
                       (size_t)output_limit_mib(problem) * MEBIBYTE};
    return parse_duration(time, &limits->time) &&
           (!memory->value ||
            parse_bytes("--memory-limit", memory->value, MEBIBYTE, &limits->memory));
}
