#include "api/write/explanation.h"

#include "api/base/buffer.h"
#include "api/base/number.h"
#include "api/write/rulings.h"

/* This is a bulk reply like an answer: 300,000 records would be 220 MB as a jansson tree. Only the
 * problem's own words go into it, so nothing needs escaping. */
typedef struct {
    Explanation explanation;
    Buffer *buffer;
    uint64_t lists; /* a stack of bits, set for each open list and clear for each open record */
    bool first;     /* nothing has been written since the last opening bracket */
} Explainer;

static void put(Explainer *explainer, const char *text) {
    buffer_add(explainer->buffer, bytes_of(text));
}

static void add_line(Explanation *explanation, const ExplanationItem *item) {
    Explainer *explainer = CONTAINER_OF(explanation, Explainer, explanation);
    put(explainer, item->text);
    put(explainer, "\n");
}

static void add_json(Explanation *explanation, const ExplanationItem *item) {
    Explainer *explainer = CONTAINER_OF(explanation, Explainer, explanation);
    if (item->kind != ITEM_END && !explainer->first) {
        put(explainer, ",");
    }
    if (item->name) {
        put(explainer, "\"");
        put(explainer, item->name);
        put(explainer, "\":");
    }
    explainer->first = item->kind == ITEM_RECORD || item->kind == ITEM_LIST;
    char digits[NUMBER_WRITE_SPAN];
    switch (item->kind) {
    case ITEM_RECORD:
    case ITEM_LIST:
        put(explainer, item->kind == ITEM_LIST ? "[" : "{");
        explainer->lists = explainer->lists << 1 | (item->kind == ITEM_LIST);
        break;
    case ITEM_END:
        put(explainer, explainer->lists & 1 ? "]" : "}");
        explainer->lists >>= 1;
        break;
    case ITEM_INTEGER:
        buffer_add(explainer->buffer,
                   (Bytes){digits, (size_t)(number_write(digits, item->integer) - digits)});
        break;
    case ITEM_TEXT:
        buffer_print(explainer->buffer, "\"%s\"", item->text);
        break;
    default:
        put(explainer, "null");
    }
}

static bool check_size(const Solver *solver, Fault *fault) {
    const Shape *shape = &solver->problem->shape;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        size_t count = field_rows(field, solver->instance);
        if (field->kind == FIELD_LIST && count > field->explain_limit) {
            return fault_at(
                fault, FAULT_TOO_LARGE_TO_EXPLAIN, (Place){field->name, NO_INDEX, NULL},
                "the input has %zu %s; it can be solved, but only up to %zu are explained", count,
                field->name, field->explain_limit);
        }
    }
    return true;
}

Stream *explanation_stream(const Solver *solver, const char *parameter, Format format,
                           Memory *memory, Fault *fault) {
    Buffer *buffer = check_size(solver, fault) ? buffer_create(memory, fault) : NULL;
    if (!buffer) {
        return NULL;
    }
    bool prose = format == FORMAT_TEXT;
    Explainer explainer = {{prose ? add_line : add_json, prose}, buffer, 0, true};
    explanation_record(&explainer.explanation, NULL);
    if (!solver->problem->explain(solver->state, parameter, &explainer.explanation, fault) ||
        !explain_rulings(solver, &explainer.explanation, fault)) {
        return NULL;
    }
    explanation_end(&explainer.explanation);
    put(&explainer, prose ? "" : "\n");
    return buffer_stream(buffer);
}
