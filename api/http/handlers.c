#include "api/http/handlers.h"

#include "api/base/quote.h"
#include "api/builtin/diagnosis.h"
#include "api/builtin/test_cache.h"
#include "api/forms/check_form.h"
#include "api/forms/grade_form.h"
#include "api/grading/full_report.h"
#include "api/grading/output_names.h"
#include "api/grading/suite_description.h"
#include "api/http/accept.h"
#include "api/http/bodies.h"
#include "api/http/catalog.h"
#include "api/http/submit.h"
#include "api/read/parameters.h"
#include "api/write/answer.h"
#include "api/write/explanation.h"
#include "api/write/instance.h"
#include "solvers/core/generate.h"

static Format format_of(const Call *call) {
    return accepted_format(call->request.accept);
}

/* `stream` is NULL if there is a fault. */
static void send_stream(Call *call, const char *type, Stream *stream) {
    if (stream) {
        reply_stream(&call->reply, type, stream);
    }
}

/* `length` is 0 if it is not known. */
static void send_as_asked(Call *call, Stream *stream, size_t length) {
    if (stream && length > 0) {
        stream->length = length;
    }
    send_stream(call, format_of(call) == FORMAT_TEXT ? TYPE_TEXT : TYPE_JSON, stream);
}

/* Uses up the stream, which may be NULL. */
static size_t measure(Stream *stream) {
    size_t length = 0;
    while (stream && !stream->done) {
        length += stream->next(stream).size;
    }
    return length;
}

static void solve(Call *call) {
    Fault *fault = &call->fault;
    Format format = format_of(call);
    Solver solver;
    if (!input_finish(call->body, &solver)) {
        return;
    }
    size_t length = 0;
    if (call->request.needs_length) {
        length = measure(answer_stream(&solver, format, &call->memory, fault));
        if (fault->kind != FAULT_NONE || !solver_restart(&solver, fault)) {
            return;
        }
    }
    send_as_asked(call, answer_stream(&solver, format, &call->memory, fault), length);
}

/* Most faults of the input are a reply too, which exchange_finish makes. */
static void validate(Call *call) {
    Solver solver;
    if (input_finish(call->body, &solver)) {
        reply_validity(&call->reply, &call->fault);
    }
}

static void explain(Call *call) {
    const char *parameter = request_parameter(&call->request, route_parameter(&call->route, 0));
    Solver solver;
    if (input_finish(call->body, &solver)) {
        send_as_asked(
            call,
            explanation_stream(&solver, parameter, format_of(call), &call->memory, &call->fault),
            0);
    }
}

/* The reply is made from a copy of the judgement, so that the input's memory can be freed first. */
static void send_judgement(Call *call, Judgement judgement, const ExactCauses *causes) {
    memory_release(&call->memory);
    send_as_asked(
        call, judgement_stream(&judgement, causes, format_of(call), &call->memory, &call->fault),
        0);
}

static void check(Call *call) {
    const Judgement *judgement = check_form_finish(call->body);
    if (judgement) {
        send_judgement(call, *judgement, NULL);
    }
}

static void diagnose(Call *call) {
    CheckForm *form = call->body;
    const Judgement *judgement = check_form_finish(form);
    ExactCauses causes;
    if (judgement && diagnose_output(&form->checker.solver, judgement, &causes, &call->fault)) {
        send_judgement(call, *judgement, &causes);
    }
}

static void grade(Call *call) {
    GradeForm *form = call->body;
    Format format = report_format(call->audience, format_of(call));
    if (grade_form_finish(form)) {
        send_stream(call, format == FORMAT_TEXT ? TYPE_TEXT : TYPE_JSON,
                    report_stream(form->grade, format));
    }
}

static void output_name(Call *call) {
    const char *file = request_parameter(&call->request, "file");
    if (!call_open_suite(call)) {
        return;
    }
    const TestPlan *plan = &call->suite->plan;
    int number = file ? test_of_output_name(plan, file) : 0;
    json_t *reply = number ? with_text(document_start(), "test", test_name(plan, number).text)
                           : document_start();
    send_stream(call, TYPE_JSON, document_stream(reply, &call->memory, &call->fault));
}

/* `instance` is NULL if there is a fault. */
static void send_instance(Call *call, const void *instance) {
    const Problem *problem = call->route.problem;
    Format format = format_of(call);
    Fault *fault = &call->fault;
    size_t length = 0;
    if (instance && call->request.needs_length) {
        length = measure(instance_stream(problem, instance, format, &call->memory, fault));
    }
    if (fault->kind == FAULT_NONE) {
        send_as_asked(call, instance_stream(problem, instance, format, &call->memory, fault),
                      length);
    }
}

static void generate(Call *call) {
    Fault *fault = &call->fault;
    Profile profile = PROFILE_TINY;
    Seed seed = 0;
    if (profile_parse(request_parameter(&call->request, "profile"), &profile, fault) &&
        seed_parse(request_parameter(&call->request, "seed"), &seed, fault)) {
        send_instance(call, generate_instance(call->route.problem, profile, profile_seed(seed),
                                              &call->memory, fault));
    }
}

static void test(Call *call) {
    const Problem *problem = call->route.problem;
    Fault *fault = &call->fault;
    size_t bytes = contest_input_bytes(problem);
    int number = 0;
    Seed seed = 0;
    if (!test_parse(bytes_of(call->route.test), &number, fault)) {
        fault->kind = FAULT_NOT_FOUND;
    } else if (call_read_seed(call, &seed) &&
               memory_expect(&call->memory, (MemoryNeed){0, bytes, bytes}, fault)) {
        send_instance(call, cached_test(problem, number, seed, &call->memory, fault));
    }
}

static void scoring(Call *call) {
    if (call_open_suite(call)) {
        send_as_asked(call,
                      scoring_stream(call->suite, format_of(call), &call->memory, &call->fault), 0);
    }
}

static void practice(Call *call) {
    Format format = format_of(call);
    if (call->route.served) {
        reply_bytes(&call->reply, format == FORMAT_TEXT ? TYPE_TEXT : TYPE_JSON,
                    call->route.served->practice[format]);
    } else if (call_open_suite(call)) {
        send_as_asked(call, practice_stream(call->suite, format, &call->memory, &call->fault), 0);
    }
}

static void statement(Call *call) {
    const char *format = request_parameter(&call->request, "format");
    bool html = format && strcmp(format, "html") == 0;
    if (format && !html && strcmp(format, "markdown") != 0) {
        fault_set(&call->fault, FAULT_BAD_PARAMETER, "format is %s; it must be markdown or html",
                  quote(bytes_of(format)).text);
        return;
    }
    const ServedProblem *served = call->route.served;
    Bytes text =
        !served ? problem_file(call->route.problem->name, html ? "statement.html" : "statement.md")
        : html  ? served->html
                : served->markdown;
    if (!text.data) {
        fault_set(&call->fault, FAULT_NOT_FOUND, "this problem has no statement in Markdown");
        return;
    }
    reply_bytes(&call->reply, html ? "text/html; charset=utf-8" : "text/markdown; charset=utf-8",
                text);
}

static void asset(Call *call) {
    const Asset *file = call->route.asset;
    reply_bytes(&call->reply, file->content_type, asset_bytes(file));
}

static void health(Call *call) {
    static const char *const tries[] = {[TRIES_PUBLIC] = "public", [TRIES_SECRET] = "secret"};
    ServerHooks *hooks = call->hooks;
    reply_health(&call->reply, hooks->is_stopping(hooks), hooks->languages, tries[hooks->tries]);
}

static void metrics(Call *call) {
    Buffer *buffer = buffer_create(&call->memory, &call->fault);
    if (buffer) {
        call->hooks->write_metrics(call->hooks, buffer);
        send_stream(call, "text/plain; version=0.0.4; charset=utf-8", buffer_stream(buffer));
    }
}

static void catalog(Call *call) {
    send_stream(call, TYPE_JSON, catalog_stream(&call->memory, &call->fault));
}

const Handler handlers[ROUTE_KINDS] = {
    [ROUTE_ASSET] = {asset},
    [ROUTE_HEALTH] = {health},
    [ROUTE_METRICS] = {metrics},
    [ROUTE_PROBLEMS] = {catalog},
    [ROUTE_SOLVE] = {solve, open_input},
    [ROUTE_VALIDATE] = {validate, open_input},
    [ROUTE_CHECK] = {check, open_check_form},
    [ROUTE_GENERATE] = {generate},
    [ROUTE_EXPLAIN] = {explain, open_input},
    [ROUTE_SCORING] = {scoring},
    [ROUTE_TEST] = {test},
    [ROUTE_STATEMENT] = {statement},
    [ROUTE_DIAGNOSE] = {diagnose, open_check_form},
    [ROUTE_GRADE] = {grade, open_grade_form},
    [ROUTE_PRACTICE] = {practice},
    [ROUTE_SUBMIT] = {respond_to_submission, open_submit_form},
    [ROUTE_OUTPUT_NAME] = {output_name},
};
