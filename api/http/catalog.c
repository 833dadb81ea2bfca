#include "api/http/catalog.h"

#include <jansson.h>

#include "api/http/routes.h"
#include "api/read/input.h"
#include "api/write/answer.h"
#include "api/write/document.h"
#include "api/write/instance.h"

/* Each describe_ function returns NULL if memory runs out, and json_pack passes that on. */

static json_t *describe_bounds(const Field *field, const char *kind) {
    return json_pack("{ss s{sisi} s{sisi} ss*}", "kind", kind, "service", "min", field->service.min,
                     "max", field->service.max, "contest", "min", field->contest.min, "max",
                     field->contest.max, "also", field->extra_rule);
}

static json_t *describe_scalar(const Field *field) {
    if (field->kind == FIELD_INTEGER) {
        json_t *bounds = describe_bounds(field, "integer");
        return field->only_for ? with_member(bounds, "only_for", json_string(field->only_for->name))
                               : bounds;
    }
    json_t *names = json_array();
    for (size_t i = 0; i < field->choice_count; i++) {
        names = with_item(names, json_string(field->choices[i].name));
    }
    return json_pack("{ss so}", "kind", "choice", "choices", names);
}

static json_t *describe_field(const Field *field) {
    if (field->kind == FIELD_GRID) {
        return json_pack("{ss si}", "kind", "grid", "side", (int)field->side);
    }
    if (field->kind != FIELD_LIST) {
        return describe_scalar(field);
    }
    json_t *fields = json_object();
    for (size_t i = 0; i < field->record.count; i++) {
        const Field *inner = &field->record.fields[i];
        fields = with_member(fields, inner->name, describe_scalar(inner));
    }
    json_t *list = with_member(describe_bounds(field, "list"), "explain_max",
                               json_integer((json_int_t)field->explain_limit));
    return with_member(list, "fields", fields);
}

/* A sample and its answer each fit in one piece. */
static json_t *describe_stream(Stream *stream) {
    if (!stream) {
        return NULL;
    }
    Bytes text = stream->next(stream);
    return json_loadb(text.data, text.size, 0, NULL);
}

static json_t *describe_problem(const Problem *problem) {
    json_t *limits = json_object();
    for (size_t i = 0; i < problem->shape.count; i++) {
        const Field *field = &problem->shape.fields[i];
        limits = with_member(limits, field->name, describe_field(field));
    }
    Memory scratch = {0};
    Fault fault = {0};
    Solver solver;
    json_t *sample = NULL;
    json_t *answer = NULL;
    if (input_read(bytes_of(problem->samples[0]), (ReadOptions){.problem = problem}, &scratch,
                   &solver, &fault)) {
        sample = describe_stream(
            instance_stream(problem, solver.instance, FORMAT_JSON, &scratch, &fault));
        answer = describe_stream(answer_stream(&solver, FORMAT_JSON, &scratch, &fault));
    }
    memory_release(&scratch);
    return json_pack("{ss ss so so ss so}", "name", problem->name, "summary", problem->summary,
                     "limits", limits, "sample", sample, "sample_text", problem->samples[0],
                     "sample_answer", answer);
}

Stream *catalog_stream(Memory *memory, Fault *fault) {
    json_t *catalog = json_array();
    for (size_t i = 0; i < problem_count; i++) {
        catalog = with_item(catalog, describe_problem(problems[i]));
    }
    for (size_t i = 0; served_problem(i); i++) {
        const ServedProblem *served = served_problem(i);
        catalog = with_item(catalog, json_pack("{ss ss sb}", "name", served->suite->plan.problem,
                                               "summary", served->title, "own", true));
    }
    return document_stream(catalog, memory, fault);
}
