/* Numbers in any decimal spelling, such as 3.0 or 1e+09. Whether one is whole is decided from its
 * digits: a double would round 6.9999999999999999 to 7, and 1e-400 to 0. */
#pragma once

#include <stdint.h>

#include "api/base/bytes.h"

typedef enum {
    DECIMAL_INVALID,
    DECIMAL_FRACTION,
    DECIMAL_WHOLE,
    DECIMAL_HUGE, /* whole, but past 64 bits */
} DecimalKind;

/* The text is a sign, digits, a point, digits and an exponent, of which it needs only one digit.
 * `value` is 0 unless the result is DECIMAL_WHOLE. */
DecimalKind decimal_parse(Bytes text, int64_t *value);
