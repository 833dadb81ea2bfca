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

static const Shape *shape_of(const ReadOptions *options) {
    return &options->problem->shape;
}

/* The memory for holding lists of these lengths. */
static size_t list_bytes(const ReadOptions *options, const size_t *counts) {
    size_t bytes = 0;
    for (size_t i = 0; i < shape_of(options)->count; i++) {
        bytes += counts[i] * shape_of(options)->fields[i].record.size;
    }
    return bytes;
}

/* The most memory for solving an instance with these counts of records, and for making the reply. A
 * diagnosis runs the literal solver after the fast one has been freed. */
static size_t answer_bytes(const ReadOptions *options, const size_t *counts) {
    size_t bytes = options->problem->work_bytes + REPLY_BYTES;
    size_t explanation = options->problem->explain_bytes;
    size_t literal = options->to_diagnose ? options->problem->literal->record_bytes : 0;
    for (size_t i = 0; i < shape_of(options)->count; i++) {
        const Field *field = &shape_of(options)->fields[i];
        bytes += counts[i] * size_max(field->work_bytes, literal);
        explanation += size_min(counts[i], field->explain_limit) * field->explain_bytes;
    }
    return bytes + (options->to_explain ? buffer_cost(explanation) : 0);
}

/* The most memory for noting their lines, which a text in the contest's layout hardly needs. */
static size_t line_mark_bytes(const ReadOptions *options, const size_t *counts) {
    size_t rows = FIRST_CAPACITY;
    for (size_t i = 0; i < shape_of(options)->count; i++) {
        rows += counts[i] + shape_of(options)->fields[i].side;
    }
    return 2 * rows * sizeof(LineAnchor);
}

/* For lists of unknown length, which hold at most `most` records. */
static MemoryNeed need_of_unknown(const ReadOptions *options, const size_t *most) {
    size_t usual[MAX_FIELDS] = {0};
    for (size_t i = 0; i < shape_of(options)->count; i++) {
        usual[i] = size_min(most[i], (size_t)shape_of(options)->fields[i].contest.max);
    }
    return (MemoryNeed){.usual = list_bytes(options, usual) + answer_bytes(options, usual),
                        .most = list_bytes(options, most) + answer_bytes(options, most)};
}

MemoryNeed builder_need(const ReadOptions *options) {
    size_t most[MAX_FIELDS] = {0};
    for (size_t i = 0; i < shape_of(options)->count; i++) {
        const Field *field = &shape_of(options)->fields[i];
        most[i] = field->kind == FIELD_LIST ? most_records(options, field, FORMAT_TEXT) : 0;
    }
    MemoryNeed need = need_of_unknown(options, most);
    need.most += line_mark_bytes(options, most);
    return need;
}

bool builder_expect_input(Builder *builder, Format format) {
    const ReadOptions *options = &builder->options;
    size_t *most = builder->most;
    for (size_t i = 0; i < shape_of(options)->count; i++) {
        const Field *field = &shape_of(options)->fields[i];
        if (field->kind == FIELD_LIST) {
            size_t announced =
                format == FORMAT_TEXT ? field_rows(field, builder->instance) : SIZE_MAX;
            most[i] = size_min(announced, most_records(options, field, format));
        }
    }
    if (format == FORMAT_JSON) {
        return memory_expect(builder->memory, need_of_unknown(options, most), builder->fault);
    }
    size_t usual = list_bytes(options, most) + answer_bytes(options, most);
    MemoryNeed need = {list_bytes(options, most), usual, usual + line_mark_bytes(options, most)};
    return memory_expect(builder->memory, need, builder->fault);
}

bool builder_expect_solver(Builder *builder) {
    const ReadOptions *options = &builder->options;
    size_t counts[MAX_FIELDS] = {0};
    for (size_t i = 0; i < shape_of(options)->count; i++) {
        const Field *field = &shape_of(options)->fields[i];
        counts[i] = field->kind == FIELD_LIST ? field_rows(field, builder->instance) : 0;
    }
    size_t bytes = answer_bytes(options, counts);
    return memory_expect(builder->memory, (MemoryNeed){0, bytes, bytes}, builder->fault);
}

/* A list grows by a quarter, so a client that stalls holds little more than it has sent. The growth
 * pauses at the contest's limit, because a request's usual need of memory covers only that
 * length. */
static size_t next_capacity(const Field *list, size_t capacity, size_t most) {
    size_t wanted = size_min(capacity + capacity / 4 + FIRST_CAPACITY, most);
    size_t contest = (size_t)list->contest.max;
    return capacity < contest ? size_min(wanted, contest) : wanted;
}

size_t builder_room(Builder *builder, const Field *list) {
    size_t index = (size_t)(list - shape_of(&builder->options)->fields);
    List *records = field_list(list, builder->instance);
    size_t *capacity = &builder->capacity[index];
    if (records->count == builder->most[index]) {
        return builder_refuse_count(builder, list, "too high");
    }
    if (records->count == *capacity) {
        size_t wanted = next_capacity(list, *capacity, builder->most[index]);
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
