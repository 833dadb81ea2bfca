#include "api/grading/split_digest.h"

static void put_value(ValueSink *sink, int64_t value) {
    SplitDigest *digest = CONTAINER_OF(sink, SplitDigest, sink);
    bool before = digest->before.count < digest->split;
    if (!before && digest->after.count == 0) {
        digest->at_split = value;
    }
    digest_add(before ? &digest->before : &digest->after, value);
    sink->satisfied = digest->after.count > digest->most_after;
}

SplitDigest split_digest_start(size_t split) {
    return (SplitDigest){.sink = {put_value, NO_INDEX}, .split = split, .most_after = SIZE_MAX};
}
