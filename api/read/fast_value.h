/* How the fast paths read one value. Each read_ function stores it and returns its end, or returns
 * NULL to decline. The caller must check that the end lies inside the bytes shown, and that a
 * separator comes next. */
#pragma once

#include "api/base/number.h"
#include "api/read/fast_path.h"

static inline void store(const Slot *slot, char *record, int64_t value) {
    *(int32_t *)(record + slot->offset) = (int32_t)value;
}

const char *read_choice(const Slot *slot, const char *at, char *record, bool json);

/* Reads on after the digits that `value` holds, as in 3.0 or 3.250000e+02. The function declines a
 * negative exponent, and any digit but 0 past the eighth decimal. */
const char *read_fraction_and_exponent(const char *at, bool json, int64_t *value);

ALWAYS_INLINE const char *read_value(const Slot *slot, const char *at, char *record, bool json) {
    if (!slot->is_integer) {
        return read_choice(slot, at, record, json);
    }
    bool loose = !json && !slot->strict; /* then +7 and 007 are numbers too */
    bool negative = *at == '-';
    if (negative || (loose && *at == '+')) {
        at++;
    }
    int64_t value = 0;
    size_t length = loose ? digits_read(at, &value) : unsigned_read(at, &value);
    if (length == 0 || (negative && value == 0)) {
        return NULL;
    }
    at += length;
    if (*at == '.' || *at == 'e' || *at == 'E') {
        at = json || loose ? read_fraction_and_exponent(at, json, &value) : NULL;
    }
    value = negative ? -value : value;
    store(slot, record, value);
    return (uint64_t)value - (uint64_t)slot->min <= slot->span ? at : NULL;
}
