#include "api/http/bodies.h"

#include "api/forms/check_form.h"
#include "api/forms/grade_form.h"
#include "api/forms/submit_form.h"
#include "api/read/parameters.h"

/* The Content-Type of a multipart body, or NULL for any other. */
static const char *multipart_type(const Call *call) {
    const char *type = call->request.content_type;
    return type && strncasecmp(type, "multipart/", strlen("multipart/")) == 0 ? type : NULL;
}

static ReadOptions read_options(const Call *call) {
    RouteKind kind = call->route.kind;
    return (ReadOptions){.problem = call->route.problem,
                         .level = kind == ROUTE_VALIDATE ? LEVEL_CONTEST : LEVEL_SERVICE,
                         .max_length = call->request.max_length,
                         .to_explain = kind == ROUTE_EXPLAIN,
                         .to_diagnose = kind == ROUTE_DIAGNOSE};
}

Sink *open_input(Call *call) {
    ReadOptions options = read_options(call);
    const char *group = request_parameter(&call->request, "group");
    if (group && !(options.group = group_parse(options.problem, group, &call->fault))) {
        return NULL;
    }
    if (multipart_type(call)) {
        fault_set(&call->fault, FAULT_UNSUPPORTED_BODY,
                  "the body is multipart; send the JSON or contest text itself as the body, as "
                  "curl --data-binary @file does");
        return NULL;
    }
    Input *input = call->body = input_open(&options, &call->memory, &call->fault);
    return input ? input_sink(input) : NULL;
}

Sink *open_check_form(Call *call) {
    ReadOptions options = read_options(call);
    CheckForm *form = call->body =
        check_form_open(&options, multipart_type(call), &call->memory, &call->fault);
    return form ? form->reader.sink : NULL;
}

Sink *open_grade_form(Call *call) {
    Grade *grade = call_open_suite(call)
                       ? grade_create(call->suite, call->audience, &call->memory, &call->fault)
                       : NULL;
    GradeForm *form = call->body =
        grade ? grade_form_open(grade, multipart_type(call), call->request.max_body) : NULL;
    return form ? form->reader.sink : NULL;
}

Sink *open_submit_form(Call *call) {
    if (!call->hooks->languages) {
        fault_set(&call->fault, FAULT_FORBIDDEN,
                  "this server runs no programs; start it with --run-programs");
        return NULL;
    }
    SubmitForm *form = call->body =
        call_open_suite(call) ? submit_form_open(multipart_type(call), call->request.max_length,
                                                 &call->memory, &call->fault)
                              : NULL;
    return form ? form->reader.sink : NULL;
}
