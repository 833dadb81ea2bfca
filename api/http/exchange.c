#include "api/http/exchange.h"

#include "api/base/quote.h"
#include "api/base/split.h"
#include "api/generate.h"
#include "api/http/catalog.h"
#include "api/http/errors.h"
#include "api/http/headers.h"
#include "api/write/answer.h"
#include "api/write/explanation.h"
#include "api/write/instance.h"

static const char *parameter(const Request *request, const char *name) {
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

/* A misspelt parameter must not be ignored. Only the problems' routes have any to misspell. */
static bool check_parameters(Exchange *exchange) {
    const Request *request = &exchange->request;
    const Route *route = &exchange->route;
    bool generates = route->kind == ROUTE_GENERATE;
    const char *explained =
        route->kind == ROUTE_EXPLAIN ? route->problem->explain_parameter.name : NULL;
    for (size_t i = 0; route->problem && i < request->parameter_count; i++) {
        Bytes name = bytes_of(request->parameters[i].name);
        bool known = generates ? bytes_equal(name, "profile") || bytes_equal(name, "seed")
                               : explained && bytes_equal(name, explained);
        if (!known) {
            return fault_set(&exchange->fault, FAULT_BAD_PARAMETER,
                             "unknown query parameter %s; this route takes %s", quote(name).text,
                             generates   ? "profile and seed"
                             : explained ? explained
                                         : "none");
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

static bool open_body(Exchange *exchange) {
    const Request *request = &exchange->request;
    RouteKind kind = exchange->route.kind;
    Fault *fault = &exchange->fault;
    const char *coding = request->content_encoding ? request->content_encoding : "";
    bool gzip = strcasecmp(coding, "gzip") == 0 || strcasecmp(coding, "x-gzip") == 0;
    if (coding[0] && !gzip && strcasecmp(coding, "identity") != 0) {
        return fault_set(fault, FAULT_UNSUPPORTED_BODY,
                         "Content-Encoding is %s; send the body uncompressed or with gzip",
                         quote(bytes_of(coding)).text);
    }
    const char *type = request->content_type;
    bool multipart = type && strncasecmp(type, "multipart/", strlen("multipart/")) == 0;
    ReadOptions options = {.problem = exchange->route.problem,
                           .level = kind == ROUTE_VALIDATE ? LEVEL_CONTEST : LEVEL_SERVICE,
                           .max_length = gzip ? request->max_body : request->max_length,
                           .to_explain = kind == ROUTE_EXPLAIN};
    if (kind == ROUTE_CHECK) {
        exchange->check =
            check_request_open(&options, multipart ? type : NULL, &exchange->memory, fault);
        exchange->sink = exchange->check ? check_request_sink(exchange->check) : NULL;
    } else if (multipart) {
        fault_set(fault, FAULT_UNSUPPORTED_BODY,
                  "the body is multipart; send the JSON or contest text itself as the body, as "
                  "curl --data-binary @file does");
    } else {
        exchange->input = input_open(&options, &exchange->memory, fault);
        exchange->sink = exchange->input ? input_sink(exchange->input) : NULL;
    }
    if (gzip && exchange->sink) {
        exchange->gunzip = gunzip_open(exchange->sink, request->max_body, &exchange->memory, fault);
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
    memory_release(&exchange->memory);
}

void exchange_refuse(Exchange *exchange, const Fault *fault) {
    exchange->fault = *fault;
    exchange_end(exchange);
}

/* Uses up the source, which may be NULL. */
static size_t measure(Source *source) {
    size_t length = 0;
    while (source && !source->done) {
        length += source->next(source).size;
    }
    return length;
}

static Source *with_length(Source *source, size_t length) {
    if (source) {
        source->length = length;
    }
    return source;
}

static Source *solve(Exchange *exchange, Job *job, Format format) {
    Fault *fault = &exchange->fault;
    size_t length = 0;
    if (exchange->request.needs_length) {
        length = measure(answer_source(job, format, &exchange->memory, fault));
        if (fault->kind != FAULT_NONE || !job_restart(job, fault)) {
            return NULL;
        }
    }
    return with_length(answer_source(job, format, &exchange->memory, fault), length);
}

static Source *answer_input(Exchange *exchange, Format format) {
    Job job;
    if (!input_finish(exchange->input, &job) || exchange->route.kind == ROUTE_VALIDATE) {
        return NULL;
    }
    if (exchange->route.kind == ROUTE_SOLVE) {
        return solve(exchange, &job, format);
    }
    const char *explained = parameter(&exchange->request, job.problem->explain_parameter.name);
    return explanation_source(&job, explained, format, &exchange->memory, &exchange->fault);
}

static Source *generate(Exchange *exchange, Format format) {
    const Problem *problem = exchange->route.problem;
    Fault *fault = &exchange->fault;
    Profile profile = PROFILE_TINY;
    uint64_t seed = 0;
    if (!profile_parse(parameter(&exchange->request, "profile"), &profile, fault) ||
        !seed_parse(parameter(&exchange->request, "seed"), &seed, fault)) {
        return NULL;
    }
    void *instance = generate_instance(problem, profile, seed, &exchange->memory, fault);
    size_t length = 0;
    if (instance && exchange->request.needs_length) {
        length = measure(instance_source(problem, instance, format, &exchange->memory, fault));
    }
    return fault->kind != FAULT_NONE
               ? NULL
               : with_length(instance_source(problem, instance, format, &exchange->memory, fault),
                             length);
}

static Source *metrics(Exchange *exchange) {
    Buffer *buffer = buffer_create(&exchange->memory, &exchange->fault);
    if (buffer) {
        exchange->hooks->write_metrics(exchange->hooks, buffer);
    }
    return buffer && !buffer->failed ? &buffer->source : NULL;
}

/* Fills the reply, unless it leaves a fault. */
static void respond(Exchange *exchange) {
    Reply *reply = &exchange->reply;
    const Asset *asset = exchange->route.asset;
    Format format = accepted_format(exchange->request.accept);
    const char *type = format == FORMAT_TEXT ? TYPE_TEXT : TYPE_JSON;
    Source *source = NULL;
    const Verdict *verdict = NULL;
    if (exchange->gunzip && !gunzip_finish(exchange->gunzip)) {
        return;
    }
    switch (exchange->route.kind) {
    case ROUTE_ASSET:
        reply->status = 200;
        reply->content_type = asset->content_type;
        reply->body = (Bytes){(const char *)asset->data, asset->size};
        break;
    case ROUTE_HEALTH:
        reply_health(reply, exchange->hooks->is_stopping(exchange->hooks));
        break;
    case ROUTE_METRICS:
        type = "text/plain; version=0.0.4; charset=utf-8";
        source = metrics(exchange);
        break;
    case ROUTE_PROBLEMS:
        type = TYPE_JSON;
        source = catalog_source(&exchange->memory, &exchange->fault);
        break;
    case ROUTE_GENERATE:
        source = generate(exchange, format);
        break;
    case ROUTE_CHECK:
        verdict = check_request_finish(exchange->check);
        break;
    default:
        source = answer_input(exchange, format);
    }
    if (source) {
        reply_stream(reply, type, source);
    } else if (verdict) {
        reply_verdict(reply, verdict);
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
    unsigned status = error_types[fault->kind].status;
    bool judged = fault->kind == FAULT_NONE || fault->kind == FAULT_EMPTY_BODY ||
                  fault->kind == FAULT_INVALID_JSON || fault->kind == FAULT_INVALID_TEXT ||
                  status == 422;
    if (exchange->route.kind == ROUTE_VALIDATE && judged) {
        reply_validity(&exchange->reply, fault);
    } else if (fault->kind != FAULT_NONE) {
        reply_fault(&exchange->reply, fault);
    }
}
