#include "api/http/call.h"

#include "api/builtin/suite.h"
#include "api/read/parameters.h"

const char *request_parameter(const Request *request, const char *name) {
    for (size_t i = 0; name && i < request->parameter_count; i++) {
        if (strcmp(request->parameters[i].name, name) == 0) {
            return request->parameters[i].value;
        }
    }
    return NULL;
}

/* A submission gets a mark, so its default is the course's seed and not the public seed 1. */
static bool asks_for_course(const Call *call) {
    const char *seed = request_parameter(&call->request, "seed");
    return seed ? strcmp(seed, COURSE_SEED) == 0 : call->route.kind == ROUTE_SUBMIT;
}

bool call_read_seed(Call *call, Seed *seed) {
    if (!asks_for_course(call)) {
        const char *text = request_parameter(&call->request, "seed");
        return seed_parse(text ? text : "1", seed, &call->fault);
    }
    if (!call->hooks->course_seed) {
        return fault_set(&call->fault, FAULT_BAD_PARAMETER,
                         "seed is \"course\", but this server has no course's seed; start it with "
                         "SOLVERD_TOKEN and SOLVERD_SEED");
    }
    *seed = *call->hooks->course_seed;
    return true;
}

bool call_open_suite(Call *call) {
    Seed seed = 0;
    call->audience = call->route.kind == ROUTE_SUBMIT ? FOR_STUDENT : FOR_TEACHER;
    if (!report_parse(request_parameter(&call->request, "report"), &call->audience, &call->fault)) {
        return false;
    }
    if (call->route.served) {
        call->suite = call->route.served->suite;
        return !request_parameter(&call->request, "seed") ||
               fault_set(&call->fault, FAULT_BAD_PARAMETER, "seed is only for a built-in problem");
    }
    if (!call_read_seed(call, &seed)) {
        return false;
    }
    BuiltinSuite *builtin = memory_take(&call->memory, 1, sizeof *builtin, &call->fault);
    if (builtin) {
        call->suite = builtin_suite_start(builtin, call->route.problem, seed,
                                          asks_for_course(call) ? COURSE_SEED : NULL);
    }
    return builtin != NULL;
}

bool call_needs_token(const Call *call, bool server_is_public) {
    RouteKind kind = call->route.kind;
    return kind != ROUTE_ASSET && kind != ROUTE_HEALTH &&
           (!server_is_public || kind == ROUTE_SUBMIT || kind == ROUTE_METRICS ||
            asks_for_course(call));
}
