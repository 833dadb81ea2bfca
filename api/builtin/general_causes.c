#include "api/builtin/general_causes.h"

const Cause general_causes[GENERAL_CAUSES] = {
    [GENERAL_WRAPS] = {"wraps-at-32-bits",
                       "keep or print a value in a 32-bit integer, which overflows."},
    [GENERAL_WRAPS_UNSIGNED] =
        {"wraps-at-unsigned-32-bits",
         "keep or print a value in an unsigned 32-bit integer, which overflows."},
    [GENERAL_ROUNDED_TO_FLOAT] = {"rounded-to-float",
                                  "keep a value in a float, which holds only about 7 digits."},
    [GENERAL_FIRST_MISSING] =
        {"first-value-missing",
         "start printing at the second value. Look at where its loop begins."},
    [GENERAL_LAST_MISSING] = {"last-value-missing",
                              "stop printing one value early. Look at where its loop ends."},
    [GENERAL_COUNT_FIRST] = {"count-printed-first",
                             "print the number of values in front of them. Print only the values."},
    [GENERAL_ANOTHER_ORDER] = {"values-in-another-order",
                               "find the right values, but print them in another order."},
    [GENERAL_AS_LIST] = {"printed-as-a-list", "find the right values, but print commas or "
                                              "brackets. Separate them with white space alone."},
    [GENERAL_AS_DECIMALS] =
        {"printed-as-decimals",
         "find the right values, but print them with a decimal point. Print integers."},
};

size_t general_cause_length(size_t cause, size_t count) {
    bool drops_one = count > 0 && (cause == GENERAL_FIRST_MISSING || cause == GENERAL_LAST_MISSING);
    return count - drops_one + (cause == GENERAL_COUNT_FIRST);
}

void general_cause_print(size_t cause, int64_t value, size_t index, size_t count, Digest *output) {
    if ((cause == GENERAL_FIRST_MISSING && index == 0) ||
        (cause == GENERAL_LAST_MISSING && index + 1 == count)) {
        return;
    }
    if (cause == GENERAL_COUNT_FIRST && index == 0) {
        digest_add(output, (int64_t)count);
    }
    digest_add(output, cause == GENERAL_WRAPS                         ? (int32_t)value
                       : cause == GENERAL_WRAPS_UNSIGNED && value > 0 ? (uint32_t)value
                       : cause == GENERAL_ROUNDED_TO_FLOAT            ? (int64_t)(float)value
                                                                      : value);
}
