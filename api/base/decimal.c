#include "api/base/decimal.h"

/* Far past the length of any text, so that a larger exponent changes nothing. */
#define HUGE_EXPONENT INT64_C(1000000000000)

/* A number's digits, as `digits` followed by `zeros` zeros. */
typedef struct {
    uint64_t digits;
    int64_t zeros;
    bool overflowed;
} Mantissa;

static inline bool take(Bytes *rest, char wanted) {
    bool found = rest->size > 0 && rest->data[0] == wanted;
    *rest = bytes_after(*rest, found);
    return found;
}

/* Returns whether it is a minus. */
static inline bool take_sign(Bytes *rest) {
    return !take(rest, '+') && take(rest, '-');
}

static inline void apply_zeros(Mantissa *mantissa) {
    for (; mantissa->zeros > 0 && mantissa->digits > 0 && !mantissa->overflowed;
         mantissa->zeros--) {
        mantissa->overflowed = __builtin_mul_overflow(mantissa->digits, 10, &mantissa->digits);
    }
    mantissa->zeros = 0;
}

/* Returns how many there were. */
static inline size_t take_digits(Bytes *rest, Mantissa *mantissa) {
    size_t count = 0;
    for (; count < rest->size && is_digit(rest->data[count]); count++) {
        /* numpy writes 18 decimals, nearly all of them 0. */
        for (; rest->size - count > 8 && memcmp(rest->data + count, "00000000", 8) == 0;
             count += 7) {
            mantissa->zeros += 7;
        }
        mantissa->zeros++;
        if (rest->data[count] != '0') {
            apply_zeros(mantissa);
            mantissa->overflowed |= __builtin_add_overflow(
                mantissa->digits, rest->data[count] - '0', &mantissa->digits);
        }
    }
    *rest = bytes_after(*rest, count);
    return count;
}

static inline bool take_exponent(Bytes *rest, int64_t *exponent) {
    *exponent = 0;
    if (!take(rest, 'e') && !take(rest, 'E')) {
        return true;
    }
    bool negative = take_sign(rest);
    size_t count = 0;
    for (; count < rest->size && is_digit(rest->data[count]); count++) {
        *exponent =
            *exponent < HUGE_EXPONENT ? *exponent * 10 + (rest->data[count] - '0') : *exponent;
    }
    *rest = bytes_after(*rest, count);
    *exponent = negative ? -*exponent : *exponent;
    return count > 0;
}

DecimalKind decimal_take(Bytes *rest, bool json, int64_t *value) {
    *value = 0;
    Bytes text = *rest;
    bool negative = json ? take(&text, '-') : take_sign(&text);
    const char *first = text.data;
    Mantissa mantissa = {0};
    size_t before = take_digits(&text, &mantissa);
    bool point = take(&text, '.');
    size_t after = point ? take_digits(&text, &mantissa) : 0;
    int64_t exponent = 0;
    if (before + after == 0 || !take_exponent(&text, &exponent) ||
        (json && (before == 0 || (before > 1 && *first == '0') || (point && after == 0)))) {
        return DECIMAL_INVALID;
    }
    *rest = text;
    /* The last of the digits is not 0, so the number is whole unless the point moves in among them.
     */
    mantissa.zeros += exponent - (int64_t)after;
    if (mantissa.zeros < 0 && (mantissa.digits > 0 || mantissa.overflowed)) {
        return DECIMAL_FRACTION;
    }
    apply_zeros(&mantissa);
    uint64_t magnitude = mantissa.digits;
    if (mantissa.overflowed || magnitude > (uint64_t)INT64_MAX + negative) {
        return DECIMAL_HUGE;
    }
    *value = negative && magnitude > 0 ? -(int64_t)(magnitude - 1) - 1 : (int64_t)magnitude;
    return DECIMAL_WHOLE;
}

DecimalKind decimal_parse(Bytes text, int64_t *value) {
    DecimalKind kind = decimal_take(&text, false, value);
    *value = text.size == 0 ? *value : 0;
    return text.size == 0 ? kind : DECIMAL_INVALID;
}
