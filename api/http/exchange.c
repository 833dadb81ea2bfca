#include "api/http/exchange.h"

#include "api/base/quote.h"
#include "api/base/split.h"
#include "api/http/errors.h"
#include "api/http/handlers.h"

static bool check_route(Call *call) {
    const Request *request = &call->request;
    if (call->route.kind == ROUTE_NONE) {
        fault_set(&call->fault, FAULT_NOT_FOUND, "there is no route %s; POST an input to",
                  quote(bytes_of(request->path)).text);
        for (size_t i = 0; i < problem_count; i++) {
            fault_append(&call->fault, " /%s,", problems[i]->name);
        }
        fault_append(&call->fault, " or GET /openapi.yaml for every route");
        return false;
    }
    RouteKind kind = call->route.kind;
    if (call->route.served && kind != ROUTE_SUBMIT && kind != ROUTE_STATEMENT &&
        kind != ROUTE_PRACTICE && kind != ROUTE_SCORING) {
        const char *name = call->route.served->suite->plan.problem;
        return fault_set(
            &call->fault, FAULT_NOT_FOUND,
            "%s is a teacher's own problem, so the server has no solver for it and keeps its tests "
            "secret; its routes are /%s/submit, /statement, /practice and /tests",
            name, name);
    }
    for (Bytes methods = bytes_of(route_methods(&call->route)); methods.size > 0;) {
        if (bytes_equal(bytes_split(&methods, ','), request->method)) {
            return true;
        }
    }
    return fault_set(&call->fault, FAULT_WRONG_METHOD, "the method is %s; this route takes %s",
                     quote(bytes_of(request->method)).text, route_methods(&call->route));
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
static bool check_parameters(Call *call) {
    const Request *request = &call->request;
    for (size_t i = 0; call->route.kind >= ROUTE_SOLVE && i < request->parameter_count; i++) {
        Bytes name = bytes_of(request->parameters[i].name);
        if (!check_parameter_name(&call->route, name, &call->fault)) {
            return false;
        }
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (bytes_equal(name, request->parameters[earlier].name)) {
                return fault_set(&call->fault, FAULT_BAD_PARAMETER,
                                 "the query parameter %s is repeated", name.data);
            }
        }
    }
    return true;
}

static bool open_body(Exchange *exchange) {
    const Request *request = &exchange->call.request;
    Fault *fault = &exchange->call.fault;
    const char *coding = request->content_encoding ? request->content_encoding : "";
    bool gzip = strcasecmp(coding, "gzip") == 0 || strcasecmp(coding, "x-gzip") == 0;
    if (coding[0] && !gzip && strcasecmp(coding, "identity") != 0) {
        exchange->call.reply.accept_encoding = "gzip";
        return fault_set(fault, FAULT_UNSUPPORTED_BODY,
                         "Content-Encoding is %s; send the body uncompressed or with gzip",
                         quote(bytes_of(coding)).text);
    }
    if (gzip) {
        exchange->call.request.max_length = request->max_body;
    }
    exchange->sink = handlers[exchange->call.route.kind].open_body(&exchange->call);
    if (gzip && exchange->sink) {
        exchange->gunzip =
            gunzip_open(exchange->sink, route_max_body(&exchange->call.route, request->max_body),
                        &exchange->call.memory, fault);
        exchange->sink = exchange->gunzip ? gunzip_sink(exchange->gunzip) : NULL;
    }
    return exchange->sink != NULL;
}

bool exchange_begin(Exchange *exchange) {
    Call *call = &exchange->call;
    if (call->fault.kind != FAULT_NONE || !check_route(call) || !check_parameters(call)) {
        return false;
    }
    bool has_body = strcmp(call->request.method, "POST") == 0;
    return !has_body || open_body(exchange);
}

void exchange_end(Exchange *exchange) {
    exchange->sink = NULL;
    exchange->gunzip = NULL;
    memory_release(&exchange->call.memory);
}

void exchange_refuse(Exchange *exchange, const Fault *fault) {
    exchange->call.fault = *fault;
    exchange_end(exchange);
}

/* Fills the reply, unless it leaves a fault. */
static void respond(Exchange *exchange) {
    if (!exchange->gunzip || gunzip_finish(exchange->gunzip)) {
        handlers[exchange->call.route.kind].respond(&exchange->call);
    }
}

/* A reader refuses further bytes only when it has a fault. The reader's memory is then freed at
 * once, since the rest of the body may be slow to come. */
void exchange_write(Exchange *exchange, Bytes bytes) {
    if (exchange->sink && !work_is_wanted(&exchange->call.memory, &exchange->call.fault)) {
        exchange_end(exchange);
    } else if (exchange->sink && !sink_write(exchange->sink, bytes)) {
        respond(exchange);
        exchange_end(exchange);
    }
}

void exchange_finish(Exchange *exchange) {
    const Fault *fault = &exchange->call.fault;
    if (exchange->sink || fault->kind == FAULT_NONE) {
        respond(exchange);
    }
    if (exchange->call.reply.is_live) {
        return; /* the last event tells of any fault */
    }
    /* Cancelled work ends early, so nothing that came of it may be sent. */
    if (!work_is_wanted(&exchange->call.memory, &exchange->call.fault)) {
        reply_fault(&exchange->call.reply, fault);
        return;
    }
    bool about_input = fault->kind == FAULT_EMPTY_BODY || fault->kind == FAULT_INVALID_JSON ||
                       fault->kind == FAULT_INVALID_TEXT || error_types[fault->kind].status == 422;
    if (exchange->call.route.kind == ROUTE_VALIDATE && about_input) {
        reply_validity(&exchange->call.reply, fault);
    } else if (fault->kind != FAULT_NONE) {
        reply_fault(&exchange->call.reply, fault);
    }
}
