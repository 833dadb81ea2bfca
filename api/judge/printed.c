#include "api/judge/printed.h"

static void put_value(ValueSink *sink, int64_t value) {
    Printed *printed = CONTAINER_OF(sink, Printed, sink);
    bool before = printed->before.count < printed->split;
    if (!before && printed->after.count == 0) {
        printed->at_split = value;
    }
    digest_add(before ? &printed->before : &printed->after, value);
    sink->satisfied = printed->after.count > printed->most_after;
}

Printed printed_start(size_t split) {
    return (Printed){.sink = {put_value, NO_INDEX}, .split = split, .most_after = SIZE_MAX};
}

bool run_literal(const Job *job, size_t cause, Printed *printed, Fault *fault) {
    MemoryMark mark = memory_mark(job->memory);
    bool solved =
        work_is_wanted(job->memory, fault) &&
        job->problem->literal->solve(job->instance, cause, &printed->sink, job->memory, fault);
    memory_rewind(job->memory, mark);
    return solved;
}
