/* Makes a failing input smaller by its problem's table: fewer records, then smaller values. */
#pragma once

#include "solvers/field.h"

typedef struct Oracle {
    /* Whether the instance, as it now stands, is valid and still fails. */
    bool (*fails)(struct Oracle *oracle);
    bool exhausted; /* set by the oracle to end the search */
} Oracle;

/* Changes the instance in place, within the contest's bounds, until no single step keeps it
 * failing. It ends as it stood when `fails` last returned true. */
void shrink(const Shape *shape, void *instance, Oracle *oracle);
