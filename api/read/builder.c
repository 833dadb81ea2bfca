#include "api/read/builder.h"

#include "api/base/buffer.h"

/* Covers the writer of the answer and the last chunk of a reply. */
enum { REPLY_BYTES = 64 * 1024, FIRST_CAPACITY = 64 };

/* The fewest bytes in which a record can be written, with its separator. */
static size_t shortest_record(const Shape *record, Format format) {
    size_t bytes = format == FORMAT_JSON ? strlen("{}") : 0;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (!field->only_for) {
            bytes += format == FORMAT_JSON ? strlen(field->name) + strlen("\"\":0,") : strlen("0 ");
        }
    }
    return bytes > 0 ? bytes : 1;
}

/* No count is believed beyond what the rest of the input could fill. */
static size_t most_records(const ReadOptions *options, const Field *list, Format format) {
    return size_min((size_t)field_range(list, options->level).max,
                    options->max_length / shortest_record(&list->record, format) + 1);
}

/* Returns the memory that lists of these lengths need, and sets `extra` to what they might add. */
static size_t cost(const ReadOptions *options, const size_t *counts, Format format, size_t *extra) {
    const Problem *problem = options->problem;
    size_t needed = 0;
    size_t rows = FIRST_CAPACITY;
    size_t explanation = problem->explain_bytes;
    for (size_t i = 0; i < problem->shape.count; i++) {
        const Field *field = &problem->shape.fields[i];
        needed += counts[i] * (field->record.size + field->work_bytes);
        rows += counts[i] + field->side;
        explanation += size_min(counts[i], field->explain_limit) * field->explain_bytes;
    }
    *extra = problem->work_bytes + REPLY_BYTES +
             (format == FORMAT_TEXT ? 2 * rows * sizeof(LineMark) : 0) +
             (options->to_explain ? buffer_cost(explanation) : 0);
    return needed;
}

size_t builder_worst_cost(const ReadOptions *options) {
    const Shape *shape = &options->problem->shape;
    size_t counts[MAX_FIELDS] = {0};
    for (size_t i = 0; i < shape->count; i++) {
        if (shape->fields[i].kind == FIELD_LIST) {
            counts[i] = most_records(options, &shape->fields[i], FORMAT_TEXT);
        }
    }
    size_t extra = 0;
    size_t needed = cost(options, counts, FORMAT_TEXT, &extra);
    return needed + extra;
}

bool builder_plan(Builder *builder, Format format) {
    const ReadOptions *options = &builder->options;
    const Shape *shape = &options->problem->shape;
    for (size_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        if (field->kind == FIELD_LIST) {
            size_t announced =
                format == FORMAT_TEXT ? field_rows(field, builder->instance) : SIZE_MAX;
            builder->most[i] = size_min(announced, most_records(options, field, format));
        }
    }
    size_t extra = 0;
    size_t needed = cost(options, builder->most, format, &extra);
    size_t least = needed;
    if (format == FORMAT_JSON) {
        /* JSON announces no counts, so it is judged by its length, when that is known. */
        least = options->exact_length ? size_min(needed, options->max_length) : 0;
    }
    return memory_expect(builder->memory, least, needed + extra, builder->fault);
}

size_t builder_room(Builder *builder, const Field *list) {
    size_t index = (size_t)(list - builder->options.problem->shape.fields);
    List *records = field_list(list, builder->instance);
    size_t *capacity = &builder->capacity[index];
    if (records->count == builder->most[index]) {
        return builder_refuse_count(builder, list, "too high");
    }
    if (records->count == *capacity) {
        size_t wanted = size_min(*capacity ? 2 * *capacity : FIRST_CAPACITY, builder->most[index]);
        void *items = memory_enlarge(builder->memory, records->items, wanted, list->record.size,
                                     builder->fault);
        if (!items) {
            return 0;
        }
        records->items = items;
        *capacity = wanted;
    }
    return *capacity - records->count;
}

bool builder_refuse_integer(Builder *builder, FaultKind kind, const Field *field, Place place,
                            const char *shown) {
    Range range = field_range(field, builder->options.level);
    return fault_at(builder->fault, kind, place, "%s is %s; it must be %sfrom %d to %d%s%s",
                    field->name, shown, kind == FAULT_OUT_OF_RANGE ? "" : "a whole number ",
                    range.min, range.max, field->extra_rule ? " and " : "",
                    field->extra_rule ? field->extra_rule : "");
}

bool builder_refuse_choice(Builder *builder, FaultKind kind, const Field *field, Place place,
                           const char *shown, Format format) {
    fault_at(builder->fault, kind, place, "%s is %s; it must be one of", field->name, shown);
    for (size_t i = 0; i < field->choice_count; i++) {
        const Choice *choice = &field->choices[i];
        fault_append(builder->fault, "%s \"%s\"", i ? "," : "",
                     format == FORMAT_JSON ? choice->name : choice->text);
    }
    return false;
}

bool builder_refuse_count(Builder *builder, const Field *list, const char *shown) {
    Range range = field_range(list, builder->options.level);
    return fault_at(builder->fault, FAULT_OUT_OF_RANGE, (Place){list->name, NO_INDEX, NULL},
                    "the number of %s is %s; it must be from %d to %d", list->name, shown,
                    range.min, range.max);
}

void append_field_names(Fault *fault, const Shape *shape, const void *record) {
    for (size_t i = 0; i < shape->count; i++) {
        if (!record || field_applies(&shape->fields[i], shape, record)) {
            fault_append(fault, "%s%s", i ? ", " : "", shape->fields[i].name);
        }
    }
}

int32_t choice_named(const Field *field, Bytes name, Format format) {
    for (size_t i = 0; i < field->choice_count; i++) {
        const Choice *choice = &field->choices[i];
        if (bytes_equal_any_case(name, format == FORMAT_JSON ? choice->name : choice->text)) {
            return (int32_t)i;
        }
    }
    return -1;
}
