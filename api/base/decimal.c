#include "api/base/decimal.h"

/* Far past the length of any text, so that a larger exponent changes nothing. */
#define HUGE_EXPONENT INT64_C(1000000000000)

static bool take(Bytes *rest, const char *characters) {
    bool found = rest->size > 0 && rest->data[0] != '\0' && strchr(characters, rest->data[0]);
    *rest = bytes_after(*rest, found);
    return found;
}

/* Returns whether it is a minus. */
static bool take_sign(Bytes *rest) {
    return !take(rest, "+") && take(rest, "-");
}

static Bytes take_digits(Bytes *rest) {
    Bytes digits = {rest->data, 0};
    while (digits.size < rest->size && is_digit(digits.data[digits.size])) {
        digits.size++;
    }
    *rest = bytes_after(*rest, digits.size);
    return digits;
}

static bool take_exponent(Bytes *rest, int64_t *exponent) {
    *exponent = 0;
    if (!take(rest, "eE")) {
        return true;
    }
    bool negative = take_sign(rest);
    Bytes digits = take_digits(rest);
    for (size_t i = 0; i < digits.size && *exponent < HUGE_EXPONENT; i++) {
        *exponent = *exponent * 10 + (digits.data[i] - '0');
    }
    *exponent = negative ? -*exponent : *exponent;
    return digits.size > 0;
}

/* False if the magnitude would pass the limit. */
static bool append_digit(uint64_t *magnitude, uint64_t digit, uint64_t limit) {
    bool fits = *magnitude <= (limit - digit) / 10;
    *magnitude = fits ? *magnitude * 10 + digit : limit;
    return fits;
}

DecimalKind decimal_parse(Bytes text, int64_t *value) {
    *value = 0;
    bool negative = take_sign(&text);
    Bytes before = take_digits(&text);
    Bytes after = take(&text, ".") ? take_digits(&text) : bytes_of("");
    int64_t exponent = 0;
    if (before.size + after.size == 0 || !take_exponent(&text, &exponent) || text.size > 0) {
        return DECIMAL_INVALID;
    }
    /* Once the exponent has moved the point, this many digits stand in front of it. */
    int64_t places = (int64_t)before.size + exponent;
    uint64_t limit = (uint64_t)INT64_MAX + negative;
    uint64_t magnitude = 0;
    bool fits = true;
    for (size_t i = 0; i < before.size + after.size; i++, places--) {
        int digit = (i < before.size ? before.data[i] : after.data[i - before.size]) - '0';
        if (places > 0) {
            fits &= append_digit(&magnitude, (uint64_t)digit, limit);
        } else if (digit != 0) {
            return DECIMAL_FRACTION;
        }
    }
    for (; places > 0 && magnitude > 0 && fits; places--) {
        fits = append_digit(&magnitude, 0, limit);
    }
    if (!fits) {
        return DECIMAL_HUGE;
    }
    *value = negative && magnitude > 0 ? -(int64_t)(magnitude - 1) - 1 : (int64_t)magnitude;
    return DECIMAL_WHOLE;
}
