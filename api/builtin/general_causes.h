/* The causes that suit every problem. Each cause is a change to the right answer, so the cause
 * needs no simulation and works at any size. */
#pragma once

#include "api/base/digest.h"
#include "solvers/core/literal.h"

enum {
    GENERAL_WRAPS,
    GENERAL_WRAPS_UNSIGNED,
    GENERAL_ROUNDED_TO_FLOAT,
    GENERAL_FIRST_MISSING,
    GENERAL_LAST_MISSING,
    GENERAL_COUNT_FIRST,
    /* These three causes leave the values as they are. */
    GENERAL_ANOTHER_ORDER,
    GENERAL_AS_LIST,
    GENERAL_AS_DECIMALS,
    GENERAL_CAUSES
};

extern const Cause general_causes[GENERAL_CAUSES];

/* How many values a program with this cause prints, if the answer has `count`. */
size_t general_cause_length(size_t cause, size_t count);

/* Adds to the digest what a program with this cause prints for the right value at `index`, in an
 * answer of `count` values. With NO_CAUSE, that is the value itself. */
void general_cause_print(size_t cause, int64_t value, size_t index, size_t count, Digest *output);
