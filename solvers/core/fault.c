#include "solvers/core/fault.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fault_set(Fault *fault, FaultKind kind, const char *format, ...) {
    Fault made = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.detail, sizeof made.detail, format, arguments);
    va_end(arguments);
    *fault = made;
    return false;
}

bool fault_at(Fault *fault, FaultKind kind, Place place, const char *format, ...) {
    *fault = (Fault){.kind = kind, .place = place};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->detail, sizeof fault->detail, format, arguments);
    va_end(arguments);

    if (!place.member) {
        return false;
    }
    if (place.index == NO_INDEX) {
        snprintf(fault->pointer, sizeof fault->pointer, "/%s", place.member);
    } else {
        snprintf(fault->pointer, sizeof fault->pointer, "/%s/%zu%s%s", place.member, place.index,
                 place.field ? "/" : "", place.field ? place.field : "");
    }
    return false;
}

void fault_append(Fault *fault, const char *format, ...) {
    size_t used = strlen(fault->detail);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->detail + used, sizeof fault->detail - used, format, arguments);
    va_end(arguments);
}

void fault_nest(Fault *fault, const char *member) {
    char inner[sizeof fault->pointer];
    memcpy(inner, fault->pointer, sizeof inner);
    snprintf(fault->pointer, sizeof fault->pointer, "%s%.30s%.200s", member[0] ? "/" : "", member,
             inner);
}
