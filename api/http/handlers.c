#include "api/http/handlers.h"

#include "api/base/quote.h"
#include "api/generate.h"
#include "api/http/catalog.h"
#include "api/http/headers.h"
#include "api/judge/check_request.h"
#include "api/judge/grade_request.h"
#include "api/write/answer.h"
#include "api/write/explanation.h"
#include "api/write/instance.h"
#include "api/write/plan.h"
#include "api/write/verdict.h"

static Format format_of(const Exchange *exchange) {
    return accepted_format(exchange->request.accept);
}

/* `source` is NULL if there is a fault. */
static void send_stream(Exchange *exchange, const char *type, Source *source) {
    if (source) {
        reply_stream(&exchange->reply, type, source);
    }
}

/* `length` is 0 if it is not known. */
static void send_as_asked(Exchange *exchange, Source *source, size_t length) {
    if (source && length > 0) {
        source->length = length;
    }
    send_stream(exchange, format_of(exchange) == FORMAT_TEXT ? TYPE_TEXT : TYPE_JSON, source);
}

/* Uses up the source, which may be NULL. */
static size_t measure(Source *source) {
    size_t length = 0;
    while (source && !source->done) {
        length += source->next(source).size;
    }
    return length;
}

static void solve(Exchange *exchange) {
    Fault *fault = &exchange->fault;
    Format format = format_of(exchange);
    Job job;
    if (!input_finish(exchange->input, &job)) {
        return;
    }
    size_t length = 0;
    if (exchange->request.needs_length) {
        length = measure(answer_source(&job, format, &exchange->memory, fault));
        if (fault->kind != FAULT_NONE || !job_restart(&job, fault)) {
            return;
        }
    }
    send_as_asked(exchange, answer_source(&job, format, &exchange->memory, fault), length);
}

/* Most faults of the input are a reply too, which exchange_finish makes. */
static void validate(Exchange *exchange) {
    Job job;
    if (input_finish(exchange->input, &job)) {
        reply_validity(&exchange->reply, &exchange->fault);
    }
}

static void explain(Exchange *exchange) {
    const char *parameter =
        request_parameter(&exchange->request, route_parameter(&exchange->route, 0));
    Job job;
    if (input_finish(exchange->input, &job)) {
        send_as_asked(exchange,
                      explanation_source(&job, parameter, format_of(exchange), &exchange->memory,
                                         &exchange->fault),
                      0);
    }
}

/* Both replies are made from a copy, so that the request's memory can be freed first. */
static void send_verdict(Exchange *exchange, Verdict verdict, const Diagnosis *diagnosis) {
    exchange_end(exchange);
    send_as_asked(exchange,
                  verdict_source(&verdict, diagnosis, format_of(exchange), &exchange->memory,
                                 &exchange->fault),
                  0);
}

static void send_grade(Exchange *exchange, Grade grade) {
    exchange_end(exchange);
    send_as_asked(exchange,
                  grade_source(&grade, format_of(exchange), &exchange->memory, &exchange->fault),
                  0);
}

static void check(Exchange *exchange) {
    if (check_request_finish(exchange->check)) {
        send_verdict(exchange, exchange->check->submission.judged.verdict, NULL);
    }
}

static void diagnose(Exchange *exchange) {
    Submission *submission = &exchange->check->submission;
    Diagnosis diagnosis;
    if (check_request_finish(exchange->check) &&
        diagnose_one(&diagnosis, &submission->checker.job, &submission->judged, &exchange->fault)) {
        send_verdict(exchange, submission->judged.verdict, &diagnosis);
    }
}

static void grade(Exchange *exchange) {
    if (grade_request_finish(exchange->grade)) {
        send_grade(exchange, exchange->grade->grade);
    }
}

/* `instance` is NULL if there is a fault. */
static void send_instance(Exchange *exchange, const void *instance) {
    const Problem *problem = exchange->route.problem;
    Format format = format_of(exchange);
    Fault *fault = &exchange->fault;
    size_t length = 0;
    if (instance && exchange->request.needs_length) {
        length = measure(instance_source(problem, instance, format, &exchange->memory, fault));
    }
    if (fault->kind == FAULT_NONE) {
        send_as_asked(exchange,
                      instance_source(problem, instance, format, &exchange->memory, fault), length);
    }
}

static void generate(Exchange *exchange) {
    Fault *fault = &exchange->fault;
    Profile profile = PROFILE_TINY;
    uint64_t seed = 0;
    if (profile_parse(request_parameter(&exchange->request, "profile"), &profile, fault) &&
        seed_parse(request_parameter(&exchange->request, "seed"), &seed, fault)) {
        send_instance(exchange, generate_instance(exchange->route.problem, profile, seed,
                                                  &exchange->memory, fault));
    }
}

static void test(Exchange *exchange) {
    const Problem *problem = exchange->route.problem;
    Fault *fault = &exchange->fault;
    size_t bytes = contest_input_bytes(problem);
    int number = 0;
    uint64_t seed = 0;
    if (!test_parse(bytes_of(exchange->route.test), &number, fault)) {
        fault->kind = FAULT_NOT_FOUND;
    } else if (set_seed_parse(request_parameter(&exchange->request, "seed"), &seed, fault) &&
               memory_expect(&exchange->memory, (MemoryNeed){0, bytes, bytes}, fault)) {
        send_instance(exchange, generate_test(problem, number, seed, &exchange->memory, fault));
    }
}

static void plan(Exchange *exchange) {
    send_as_asked(exchange,
                  plan_source(exchange->route.problem, format_of(exchange), &exchange->memory,
                              &exchange->fault),
                  0);
}

static void statement(Exchange *exchange) {
    const char *format = request_parameter(&exchange->request, "format");
    bool html = format && strcmp(format, "html") == 0;
    if (format && !html && strcmp(format, "markdown") != 0) {
        fault_set(&exchange->fault, FAULT_BAD_PARAMETER,
                  "format is %s; it must be markdown or html", quote(bytes_of(format)).text);
        return;
    }
    reply_bytes(
        &exchange->reply, html ? "text/html; charset=utf-8" : "text/markdown; charset=utf-8",
        problem_file(exchange->route.problem->name, html ? "statement.html" : "statement.md"));
}

static void asset(Exchange *exchange) {
    const Asset *file = exchange->route.asset;
    reply_bytes(&exchange->reply, file->content_type, asset_bytes(file));
}

static void health(Exchange *exchange) {
    reply_health(&exchange->reply, exchange->hooks->is_stopping(exchange->hooks));
}

static void metrics(Exchange *exchange) {
    Buffer *buffer = buffer_create(&exchange->memory, &exchange->fault);
    if (buffer) {
        exchange->hooks->write_metrics(exchange->hooks, buffer);
        send_stream(exchange, "text/plain; version=0.0.4; charset=utf-8", buffer_source(buffer));
    }
}

static void catalog(Exchange *exchange) {
    send_stream(exchange, TYPE_JSON, catalog_source(&exchange->memory, &exchange->fault));
}

void handle_route(Exchange *exchange) {
    static void (*const handlers[ROUTE_KINDS])(Exchange *) = {
        [ROUTE_ASSET] = asset,       [ROUTE_HEALTH] = health,     [ROUTE_METRICS] = metrics,
        [ROUTE_PROBLEMS] = catalog,  [ROUTE_SOLVE] = solve,       [ROUTE_VALIDATE] = validate,
        [ROUTE_CHECK] = check,       [ROUTE_GENERATE] = generate, [ROUTE_EXPLAIN] = explain,
        [ROUTE_PLAN] = plan,         [ROUTE_TEST] = test,         [ROUTE_STATEMENT] = statement,
        [ROUTE_DIAGNOSE] = diagnose, [ROUTE_GRADE] = grade,
    };
    handlers[exchange->route.kind](exchange);
}
