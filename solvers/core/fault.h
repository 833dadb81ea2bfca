/* Why a request or a command failed, and where. Every layer passes its errors up in this struct.
 * The caller owns the struct and starts it zeroed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "solvers/core/macros.h"

/* api/http/errors.c gives each kind of the first part its name and status. */
typedef enum {
    FAULT_NONE,
    FAULT_EMPTY_BODY,
    FAULT_INVALID_JSON,
    FAULT_INVALID_TEXT,
    FAULT_INVALID_MULTIPART,
    FAULT_INVALID_GZIP,
    FAULT_INVALID_ZIP,
    FAULT_BAD_PARAMETER,
    FAULT_BAD_FRAMING,
    FAULT_UNAUTHORIZED,
    FAULT_FORBIDDEN,
    FAULT_NOT_FOUND,
    FAULT_WRONG_METHOD,
    FAULT_BODY_TOO_LARGE,
    FAULT_OVER_BUDGET,
    FAULT_UNSUPPORTED_BODY,
    FAULT_WRONG_TYPE,
    FAULT_MISSING_MEMBER,
    FAULT_UNKNOWN_MEMBER,
    FAULT_REPEATED_MEMBER,
    FAULT_VALUE_TOO_LONG,
    FAULT_OUT_OF_RANGE,
    FAULT_BROKEN_RULE,
    FAULT_LAYOUT,
    FAULT_TOO_LARGE_TO_EXPLAIN,
    FAULT_NO_SOURCE,
    FAULT_SEVERAL_SOURCES,
    FAULT_BUSY,
    FAULT_OUT_OF_MEMORY,
    FAULT_STOPPING,
    FAULT_CANCELLED,
    FAULT_CANNOT_RUN,
    HTTP_FAULT_KINDS,
    /* The server never sends the rest. */
    FAULT_USAGE = HTTP_FAULT_KINDS, /* a command was called wrongly */
    FAULT_FILE,                     /* a file cannot be read or written */
    FAULT_NO_SANDBOX,               /* no program at all can be run safely */
} FaultKind;

#define NO_INDEX SIZE_MAX

/* A value in an input: a top-level member, an item of it, and a field of that item. The later
 * parts may be absent (NO_INDEX, NULL). The names are borrowed. */
typedef struct {
    const char *member;
    size_t index;
    const char *field;
} Place;

typedef struct {
    FaultKind kind;
    char detail[1024]; /* says what was found and what is allowed; ASCII if the server sends it */
    Place place;       /* `member` is NULL when the fault is not about one value */
    char pointer[240]; /* the place as a JSON Pointer, or empty */
    size_t line;       /* from 1; 0 when unknown */
} Fault;

/* Both functions replace what the fault held and return false, so a caller can write `return
 * fault_set(...)`. The arguments of fault_set may include the old detail. */
bool fault_set(Fault *fault, FaultKind kind, const char *format, ...) PRINTF_LIKE(3);
bool fault_at(Fault *fault, FaultKind kind, Place place, const char *format, ...) PRINTF_LIKE(4);

/* Adds to the end of the detail. */
void fault_append(Fault *fault, const char *format, ...) PRINTF_LIKE(2);

/* Makes the pointer start from the object that has its value as this member, unless that is "". */
void fault_nest(Fault *fault, const char *member);

/* Whether the fault is our lack of memory or time, and so says nothing about the input. */
static inline bool fault_is_ours(const Fault *fault) {
    return fault->kind == FAULT_OVER_BUDGET || fault->kind == FAULT_BUSY ||
           fault->kind == FAULT_OUT_OF_MEMORY || fault->kind == FAULT_STOPPING ||
           fault->kind == FAULT_CANCELLED;
}
