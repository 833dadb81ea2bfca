/* Makes a failing input smaller by its problem's table: fewer records, then smaller values. */
#pragma once

#include "solvers/core/field.h"

typedef struct Predicate {
    /* Whether the instance, as it now stands, is valid and still fails. */
    bool (*fails)(struct Predicate *predicate);
    bool exhausted; /* set by the predicate to end the search */
} Predicate;

/* Makes a failing instance smaller, in place and within the contest's bounds, until every further
 * step would make the instance pass. The instance ends as it stood when `fails` last returned
 * true. */
void shrink(const Shape *shape, void *instance, Predicate *predicate);
