#include "api/http/exchange.h"

#include "api/base/quote.h"
#include "api/base/split.h"
#include "api/generate.h"
#include "api/http/errors.h"
#include "api/http/handlers.h"
#include "api/http/headers.h"
#include "api/judge/check_request.h"
#include "api/judge/grade_request.h"

const char *request_parameter(const Request *request, const char *name) {
    for (size_t i = 0; name && i < request->parameter_count; i++) {
        if (strcmp(request->parameters[i].name, name) == 0) {
            return request->parameters[i].value;
        }
    }
    return NULL;
}

static bool check_route(Exchange *exchange) {
    const Request *request = &exchange->request;
    if (exchange->route.kind == ROUTE_NONE) {
        fault_set(&exchange->fault, FAULT_NOT_FOUND, "there is no route %s; POST an input to",
                  quote(bytes_of(request->path)).text);
        for (size_t i = 0; i < problem_count; i++) {
            fault_append(&exchange->fault, " /%s,", problems[i]->name);
        }
        fault_append(&exchange->fault, " or GET /openapi.yaml for every route");
        return false;
    }
    for (Bytes methods = bytes_of(route_methods(&exchange->route)); methods.size > 0;) {
        if (bytes_equal(bytes_split(&methods, ','), request->method)) {
            return true;
        }
    }
    return fault_set(&exchange->fault, FAULT_WRONG_METHOD, "the method is %s; this route takes %s",
                     quote(bytes_of(request->method)).text, route_methods(&exchange->route));
}

static bool check_parameter_name(const Route *route, Bytes name, Fault *fault) {
    const char *known = NULL;
    for (size_t i = 0; (known = route_parameter(route, i)); i++) {
        if (bytes_equal(name, known)) {
            return true;
        }
    }
    fault_set(fault, FAULT_BAD_PARAMETER, "unknown query parameter %s; this route takes %s",
              quote(name).text, route_parameter(route, 0) ? "" : "none");
    for (size_t i = 0; (known = route_parameter(route, i)); i++) {
        fault_append(fault, "%s%s", i ? " and " : "", known);
    }
    return false;
}

/* A misspelt parameter must not be ignored. Only the problems' routes have any to misspell. */
static bool check_parameters(Exchange *exchange) {
    const Request *request = &exchange->request;
    for (size_t i = 0; exchange->route.problem && i < request->parameter_count; i++) {
        Bytes name = bytes_of(request->parameters[i].name);
        if (!check_parameter_name(&exchange->route, name, &exchange->fault)) {
            return false;
        }
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (bytes_equal(name, request->parameters[earlier].name)) {
                return fault_set(&exchange->fault, FAULT_BAD_PARAMETER,
                                 "the query parameter %s is repeated", name.data);
            }
        }
    }
    return true;
}

/* Both return the body's sink, or NULL with the fault filled. */
static Sink *open_check(Exchange *exchange, const ReadOptions *options,
                        const char *multipart_type) {
    exchange->check =
        check_request_open(options, multipart_type, &exchange->memory, &exchange->fault);
    return exchange->check ? exchange->check->sink : NULL;
}

static Sink *open_grade(Exchange *exchange, const char *multipart_type) {
    Fault *fault = &exchange->fault;
    uint64_t seed = 0;
    if (!set_seed_parse(request_parameter(&exchange->request, "seed"), &seed, fault)) {
        return NULL;
    }
    GradeRequest *request = exchange->grade =
        memory_take(&exchange->memory, 1, sizeof *request, fault);
    if (!request) {
        return NULL;
    }
    grade_start(&request->grade, exchange->route.problem, seed, &exchange->memory, fault);
    return grade_request_start(request, multipart_type, exchange->request.max_body) ? request->sink
                                                                                    : NULL;
}

static bool open_body(Exchange *exchange) {
    const Request *request = &exchange->request;
    RouteKind kind = exchange->route.kind;
    Fault *fault = &exchange->fault;
    const char *coding = request->content_encoding ? request->content_encoding : "";
    bool gzip = strcasecmp(coding, "gzip") == 0 || strcasecmp(coding, "x-gzip") == 0;
    if (coding[0] && !gzip && strcasecmp(coding, "identity") != 0) {
        exchange->reply.accept_encoding = "gzip";
        return fault_set(fault, FAULT_UNSUPPORTED_BODY,
                         "Content-Encoding is %s; send the body uncompressed or with gzip",
                         quote(bytes_of(coding)).text);
    }
    const char *type = request->content_type;
    bool multipart = type && strncasecmp(type, "multipart/", strlen("multipart/")) == 0;
    ReadOptions options = {.problem = exchange->route.problem,
                           .level = kind == ROUTE_VALIDATE ? LEVEL_CONTEST : LEVEL_SERVICE,
                           .max_length = gzip ? request->max_body : request->max_length,
                           .to_explain = kind == ROUTE_EXPLAIN,
                           .to_diagnose = kind == ROUTE_DIAGNOSE};
    const char *group = request_parameter(request, "group");
    if (group && !(options.group = group_parse(options.problem, group, fault))) {
        return false;
    }
    if (kind == ROUTE_CHECK || kind == ROUTE_DIAGNOSE) {
        exchange->sink = open_check(exchange, &options, multipart ? type : NULL);
    } else if (kind == ROUTE_GRADE) {
        exchange->sink = open_grade(exchange, multipart ? type : NULL);
    } else if (multipart) {
        fault_set(fault, FAULT_UNSUPPORTED_BODY,
                  "the body is multipart; send the JSON or contest text itself as the body, as "
                  "curl --data-binary @file does");
    } else {
        exchange->input = input_open(&options, &exchange->memory, fault);
        exchange->sink = exchange->input ? input_sink(exchange->input) : NULL;
    }
    if (gzip && exchange->sink) {
        exchange->gunzip =
            gunzip_open(exchange->sink, route_max_body(&exchange->route, request->max_body),
                        &exchange->memory, fault);
        exchange->sink = exchange->gunzip ? gunzip_sink(exchange->gunzip) : NULL;
    }
    return exchange->sink != NULL;
}

bool exchange_begin(Exchange *exchange) {
    return exchange->fault.kind == FAULT_NONE && check_route(exchange) &&
           check_parameters(exchange) &&
           (strcmp(exchange->request.method, "POST") != 0 || open_body(exchange));
}

void exchange_end(Exchange *exchange) {
    exchange->sink = NULL;
    exchange->gunzip = NULL;
    exchange->input = NULL;
    exchange->check = NULL;
    exchange->grade = NULL;
    memory_release(&exchange->memory);
}

void exchange_refuse(Exchange *exchange, const Fault *fault) {
    exchange->fault = *fault;
    exchange_end(exchange);
}

/* Fills the reply, unless it leaves a fault. */
static void respond(Exchange *exchange) {
    if (!exchange->gunzip || gunzip_finish(exchange->gunzip)) {
        handle_route(exchange);
    }
}

/* A reader wants no more only when it has a fault. Its memory is freed at once, since the rest of
 * the body may be slow to come. */
void exchange_write(Exchange *exchange, Bytes bytes) {
    if (exchange->sink && !work_is_wanted(&exchange->memory, &exchange->fault)) {
        exchange_end(exchange);
    } else if (exchange->sink && !sink_write(exchange->sink, bytes)) {
        respond(exchange);
        exchange_end(exchange);
    }
}

void exchange_finish(Exchange *exchange) {
    const Fault *fault = &exchange->fault;
    if (exchange->sink || fault->kind == FAULT_NONE) {
        respond(exchange);
    }
    /* Cancelled work ends early, so nothing that came of it may be sent. */
    if (!work_is_wanted(&exchange->memory, &exchange->fault)) {
        reply_fault(&exchange->reply, fault);
        return;
    }
    bool about_input = fault->kind == FAULT_EMPTY_BODY || fault->kind == FAULT_INVALID_JSON ||
                       fault->kind == FAULT_INVALID_TEXT || error_types[fault->kind].status == 422;
    if (exchange->route.kind == ROUTE_VALIDATE && about_input) {
        reply_validity(&exchange->reply, fault);
    } else if (fault->kind != FAULT_NONE) {
        reply_fault(&exchange->reply, fault);
    }
}
