#include "api/http/call.h"

#include "api/builtin/suite.h"
#include "api/grading/public_suite.h"
#include "api/read/parameters.h"

const char *request_parameter(const Request *request, const char *name) {
    for (size_t i = 0; name && i < request->parameter_count; i++) {
        if (strcmp(request->parameters[i].name, name) == 0) {
            return request->parameters[i].value;
        }
    }
    return NULL;
}

/* Tries are anonymous and unlimited, and verdicts can spell out a test bit by bit. So a try touches
 * the tests that give the mark only if the teacher has asked for that. */
static bool is_public_try(const Call *call) {
    return call->route.kind == ROUTE_SUBMIT && call->caller != CALLER_COURSE &&
           call->hooks->tries != TRIES_SECRET;
}

/* Any other submission gets a mark, so its default is the course's seed and not the known seed 1.
 */
static const char *seed_asked_for(const Call *call) {
    const char *seed = request_parameter(&call->request, "seed");
    if (is_public_try(call)) {
        return PUBLIC_SEED_NAME;
    }
    return seed ? seed : call->route.kind == ROUTE_SUBMIT ? COURSE_SEED : "1";
}

static bool asks_for_course(const Call *call) {
    return strcmp(seed_asked_for(call), COURSE_SEED) == 0;
}

bool call_read_seed(Call *call, Seed *seed) {
    if (!asks_for_course(call)) {
        return seed_parse(seed_asked_for(call), seed, &call->fault);
    }
    if (!call->hooks->course_seed) {
        return fault_set(&call->fault, FAULT_BAD_PARAMETER,
                         "seed is \"course\", but this server has no course's seed; start it with "
                         "SOLVERD_TOKEN and SOLVERD_SEED");
    }
    *seed = *call->hooks->course_seed;
    return true;
}

static bool open_served_suite(Call *call) {
    const TestSuite *whole = call->route.served->suite;
    if (request_parameter(&call->request, "seed")) {
        return fault_set(&call->fault, FAULT_BAD_PARAMETER, "seed is only for a built-in problem");
    }
    if (is_public_try(call) && whole->plan.public_count == 0) {
        return fault_set(&call->fault, FAULT_FORBIDDEN,
                         "a student's try runs on the public tests, and %s has none; ask the "
                         "teacher to add a sample",
                         whole->plan.problem);
    }
    call->suite = is_public_try(call) ? public_suite_of(whole, &call->memory, &call->fault) : whole;
    return call->suite != NULL;
}

bool call_open_suite(Call *call) {
    Seed seed = 0;
    call->audience = call->route.kind == ROUTE_SUBMIT ? FOR_STUDENT : FOR_TEACHER;
    if (!report_parse(request_parameter(&call->request, "report"), &call->audience, &call->fault)) {
        return false;
    }
    if (call->route.served) {
        return open_served_suite(call);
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
