/* How the fast paths read one value. Each read_ function stores it in the record and returns its
 * end, or returns NULL to decline. The end may lie past the bytes shown, which the caller must
 * check. */
#pragma once

#include "api/base/number.h"
#include "api/read/fast_path.h"

static inline void store(const Slot *slot, char *record, int64_t value) {
    *(int32_t *)(record + slot->offset) = (int32_t)value;
}

static inline bool continues_number(char c) {
    return c == '.' || c == 'e' || c == 'E';
}

/* For every spelling of a number but the plain one and 3.0, and for a choice. */
const char *read_other(const Slot *slot, Bytes bytes, char *record, bool json);

ALWAYS_INLINE const char *read_value(const Slot *slot, const char *at, const char *end,
                                     char *record, bool json) {
    int64_t value = 0;
    size_t length = slot->is_integer ? number_read(at, &value) : 0;
    bool read = length > 0;
    if (read && continues_number(at[length])) {
        length += zero_fraction_length(at + length);
        read = (json || !slot->strict) && !continues_number(at[length]) && !is_digit(at[length]);
    }
    if (!read) {
        return at < end ? read_other(slot, (Bytes){at, (size_t)(end - at)}, record, json) : NULL;
    }
    store(slot, record, value);
    return (uint64_t)(value - slot->min) <= slot->span ? at + length : NULL;
}
