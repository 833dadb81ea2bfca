/* The stable name, title and HTTP status of each kind of fault. */
#pragma once

#include "solvers/core/fault.h"

typedef struct {
    const char *type;
    const char *title;
    unsigned status;
} ErrorType;

extern const ErrorType error_types[HTTP_FAULT_KINDS];
