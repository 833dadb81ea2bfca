#include "api/http/bodies.h"

#include "api/forms/check_form.h"
#include "api/forms/grade_form.h"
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
    uint64_t seed = 0;
    if (!set_seed_parse(request_parameter(&call->request, "seed"), &seed, &call->fault)) {
        return NULL;
    }
    GradeForm *form = call->body = memory_take(&call->memory, 1, sizeof *form, &call->fault);
    if (!form) {
        return NULL;
    }
    grade_start(&form->grade, call->route.problem, seed, &call->memory, &call->fault);
    return report_parse(request_parameter(&call->request, "report"), &form->grade.audience,
                        &call->fault) &&
                   grade_form_start(form, multipart_type(call), call->request.max_body)
               ? form->reader.sink
               : NULL;
}
