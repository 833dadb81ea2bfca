#include "api/http/access.h"

static bool has_other_value(const Call *call, const char *name, const char *allowed) {
    const char *value = request_parameter(&call->request, name);
    return value && strcmp(value, allowed) != 0;
}

/* Names the part of the request that is for the course alone, or returns NULL if there is none. A
 * parameter is read at its first mention, and a request that repeats one is refused later. */
static const char *find_course_part(const Call *call) {
    RouteKind kind = call->route.kind;
    const char *seed = request_parameter(&call->request, "seed");
    if (kind == ROUTE_METRICS) {
        return "/metrics";
    }
    if (seed && strcmp(seed, COURSE_SEED) == 0) {
        return "?seed=" COURSE_SEED;
    }
    if (kind == ROUTE_SUBMIT && seed) {
        return "a seed for submit";
    }
    if (kind == ROUTE_SUBMIT && has_other_value(call, "report", report_names[FOR_STUDENT])) {
        return "any report but the student's";
    }
    return NULL;
}

bool check_access(Call *call, bool stranger_is_welcome) {
    RouteKind kind = call->route.kind;
    if (call->caller == CALLER_COURSE || kind == ROUTE_ASSET || kind == ROUTE_HEALTH) {
        return true;
    }
    const char *course_part = find_course_part(call);
    if (call->caller == CALLER_STUDENT) {
        return !course_part ||
               fault_set(&call->fault, FAULT_FORBIDDEN,
                         "%s needs the course's token, and this is the class's", course_part);
    }
    if (stranger_is_welcome && !course_part && kind != ROUTE_SUBMIT) {
        return true;
    }
    return fault_set(
        &call->fault, FAULT_UNAUTHORIZED, "%s",
        call->caller == CALLER_WITH_WRONG_TOKEN
            ? "the bearer token is not this server's"
            : "this server needs a token; send the header Authorization: Bearer TOKEN");
}
