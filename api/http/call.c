#include "api/http/call.h"

#include "api/read/parameters.h"

const char *request_parameter(const Request *request, const char *name) {
    for (size_t i = 0; name && i < request->parameter_count; i++) {
        if (strcmp(request->parameters[i].name, name) == 0) {
            return request->parameters[i].value;
        }
    }
    return NULL;
}

static bool asks_for_course(const Call *call) {
    const char *seed = request_parameter(&call->request, "seed");
    return seed && strcmp(seed, COURSE_SEED) == 0;
}

/* A submission gets a mark, so it never falls back on the public seed. */
bool call_read_terms(Call *call) {
    const char *seed = request_parameter(&call->request, "seed");
    const uint64_t *course = call->hooks->course_seed;
    bool submits = call->route.kind == ROUTE_SUBMIT;
    Terms *terms = &call->terms;
    *terms = (Terms){.seed = course ? *course : 0,
                     .is_course = asks_for_course(call) || (submits && !seed && course),
                     .is_drawn = submits && !seed && !course,
                     .audience = submits ? FOR_STUDENT : FOR_TEACHER};
    if (terms->is_course && !course) {
        return fault_set(&call->fault, FAULT_BAD_PARAMETER,
                         "seed is \"course\", but this server was started without SOLVERD_SEED");
    }
    return report_parse(request_parameter(&call->request, "report"), &terms->audience,
                        &call->fault) &&
           (terms->is_course ||
            (terms->is_drawn ? seed_draw(&terms->seed, &call->fault)
                             : seed_parse(seed ? seed : "1", &terms->seed, &call->fault)));
}

bool call_needs_token(const Call *call, bool server_is_public) {
    RouteKind kind = call->route.kind;
    return kind != ROUTE_ASSET && kind != ROUTE_HEALTH &&
           (!server_is_public || kind == ROUTE_SUBMIT || kind == ROUTE_METRICS ||
            asks_for_course(call));
}
