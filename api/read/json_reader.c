#include "api/read/json_reader.h"

#include <stdio.h>

#include "api/base/decimal.h"

static const Place top_level = {NULL, NO_INDEX, NULL};

static const Field *field_named(const Shape *shape, Bytes name) {
    for (size_t i = 0; i < shape->count; i++) {
        if (bytes_equal(name, shape->fields[i].name)) {
            return &shape->fields[i];
        }
    }
    return NULL;
}

/* The message lists the members that are allowed. If `record` is not NULL, the list has only the
 * members that belong to the record's op. */
static bool refuse_name(Fault *fault, Place place, Bytes name, const Shape *shape,
                        const void *record) {
    fault_at(fault, FAULT_UNKNOWN_MEMBER, place, "unknown member %s; the members here are ",
             quote(name).text);
    append_field_names(fault, shape, record);
    point_at_name(fault, name);
    return false;
}

static bool refuse_absence(Fault *fault, Place place, const Field *field) {
    return fault_at(fault, FAULT_MISSING_MEMBER, place, "the member \"%s\" is missing",
                    field->name);
}

static bool read_scalar(Builder *builder, const Field *field, Place place, const json_t *value,
                        Bytes text, void *base) {
    if (field->kind == FIELD_CHOICE) {
        bool string = json_is_string(value);
        Bytes name = {string ? json_string_value(value) : "", json_string_length(value)};
        *field_value(field, base) = choice_named(field, name, FORMAT_JSON);
        return *field_value(field, base) >= 0 ||
               builder_refuse_choice(builder, string ? FAULT_OUT_OF_RANGE : FAULT_WRONG_TYPE, field,
                                     place, json_value_show(value, text).text, FORMAT_JSON);
    }
    int64_t number = 0;
    DecimalKind kind = decimal_parse(text, &number);
    bool whole = kind == DECIMAL_WHOLE || kind == DECIMAL_HUGE;
    Range range = field_range(field, builder->options.level);
    if (kind != DECIMAL_WHOLE || number < range.min || number > range.max) {
        return builder_refuse_integer(builder, whole ? FAULT_OUT_OF_RANGE : FAULT_WRONG_TYPE, field,
                                      place, json_value_show(value, text).text);
    }
    *field_value(field, base) = (int32_t)number;
    return true;
}

/* Unknown names come first, since a misspelt one also leaves a member missing. */
static bool check_names(Fault *fault, Place place, const Shape *shape, const json_t *object) {
    json_t *members = (json_t *)object; /* jansson has no iterator over a const object */
    for (void *at = json_object_iter(members); at; at = json_object_iter_next(members, at)) {
        Bytes name = bytes_of(json_object_iter_key(at));
        if (!field_named(shape, name)) {
            return refuse_name(fault, place, name, shape, NULL);
        }
    }
    return true;
}

/* The text of a member that the object has. */
static Bytes text_of(const json_t *object, Bytes text, const char *name) {
    json_t *members = (json_t *)object;
    size_t index = 0;
    for (void *at = json_object_iter(members); strcmp(json_object_iter_key(at), name) != 0;
         at = json_object_iter_next(members, at)) {
        index++;
    }
    return json_member_text(text, index);
}

static bool read_record(Builder *builder, const Field *list, const json_t *object, Bytes text) {
    List *records = field_list(list, builder->instance);
    const Shape *shape = &list->record;
    Fault *fault = builder->fault;
    Place item = {list->name, records->count, NULL};
    if (!json_is_object(object)) {
        fault_at(fault, FAULT_WRONG_TYPE, item, "an item of %s is %s; it must be an object with ",
                 list->name, json_value_show(object, text).text);
        append_field_names(fault, shape, NULL);
        return false;
    }
    if (!check_names(fault, item, shape, object) || builder_room(builder, list) == 0) {
        return false;
    }
    void *record = memset(field_record(list, builder->instance, records->count), 0, shape->size);
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        const json_t *value = json_object_get(object, field->name);
        Place place = {item.member, item.index, field->name};
        bool applies = field_applies(field, shape, record);
        if (applies != (value != NULL)) {
            return applies ? refuse_absence(fault, place, field)
                           : refuse_name(fault, item, bytes_of(field->name), shape, record);
        }
        if (value && !read_scalar(builder, field, place, value, text_of(object, text, field->name),
                                  record)) {
            return false;
        }
    }
    records->count++;
    return true;
}

/* Takes the next row, if there is room and these are its digits. */
static bool take_grid_row(JsonReader *reader, Bytes digits) {
    const Field *grid = reader->field;
    if (reader->grid_rows == grid->side || digits.size != grid->side || !all_digits(digits)) {
        return false;
    }
    int32_t *cells =
        field_value(grid, reader->builder->instance) + reader->grid_rows++ * grid->side;
    for (size_t i = 0; i < grid->side; i++) {
        cells[i] = digits.data[i] - '0';
    }
    return true;
}

static bool read_grid_row(JsonReader *reader, const json_t *value, Bytes text) {
    const Field *grid = reader->field;
    size_t row = reader->grid_rows;
    if (row == grid->side) {
        return fault_at(reader->walk.fault, FAULT_OUT_OF_RANGE, (Place){grid->name, NO_INDEX, NULL},
                        "%s has too many rows; it must have %zu", grid->name, grid->side);
    }
    return take_grid_row(reader, (Bytes){json_string_value(value), json_string_length(value)}) ||
           fault_at(reader->walk.fault, FAULT_WRONG_TYPE, (Place){grid->name, row, NULL},
                    "row %zu of %s is %s; it must be a string of %zu digits", row + 1, grid->name,
                    json_value_show(value, text).text, grid->side);
}

static void on_member(JsonWalk *walk, Bytes name) {
    JsonReader *reader = CONTAINER_OF(walk, JsonReader, walk);
    const Shape *shape = &reader->builder->options.problem->shape;
    reader->field = field_named(shape, name);
    if (!reader->field) {
        refuse_name(walk->fault, top_level, name, shape, NULL);
        return;
    }
    unsigned bit = 1U << (reader->field - shape->fields);
    if (reader->seen & bit) {
        fault_at(walk->fault, FAULT_REPEATED_MEMBER, (Place){reader->field->name, NO_INDEX, NULL},
                 "the member \"%s\" is repeated", reader->field->name);
    }
    reader->seen |= bit;
}

static Take on_open(JsonWalk *walk, char first) {
    JsonReader *reader = CONTAINER_OF(walk, JsonReader, walk);
    if (reader->field->kind == FIELD_INTEGER || first != '[') {
        return TAKE_WHOLE;
    }
    reader->grid_rows = 0;
    fast_path_start(&reader->fast_path, &reader->field->record, reader->builder->options.level);
    return TAKE_ITEMS;
}

static void on_value(JsonWalk *walk, const json_t *value, Bytes text) {
    JsonReader *reader = CONTAINER_OF(walk, JsonReader, walk);
    const Field *field = reader->field;
    Place place = {field->name, NO_INDEX, NULL};
    if (field->kind == FIELD_INTEGER) {
        read_scalar(reader->builder, field, place, value, text, reader->builder->instance);
    } else if (walk->index == NO_INDEX) {
        fault_at(walk->fault, FAULT_WRONG_TYPE, place, "%s is %s; it must be an array", field->name,
                 json_value_show(value, text).text);
    } else if (field->kind == FIELD_GRID) {
        read_grid_row(reader, value, text);
    } else {
        read_record(reader->builder, field, value, text);
    }
}

static Consumed on_fast_path(JsonWalk *walk, Bytes bytes) {
    JsonReader *reader = CONTAINER_OF(walk, JsonReader, walk);
    const Field *field = reader->field;
    if (field->kind == FIELD_GRID) {
        size_t length = field->side + 2;
        bool plain = bytes.size >= length && bytes.data[0] == '"' &&
                     bytes.data[length - 1] == '"' &&
                     take_grid_row(reader, (Bytes){bytes.data + 1, field->side});
        return plain ? (Consumed){length, 1, 0} : (Consumed){0};
    }
    size_t room = builder_room(reader->builder, field);
    if (room == 0) {
        return (Consumed){0};
    }
    List *list = field_list(field, reader->builder->instance);
    char *records = field_record(field, reader->builder->instance, list->count);
    Consumed run = fast_path_read_json(&reader->fast_path, bytes, records, room);
    list->count += run.records;
    return run;
}

static void on_close(JsonWalk *walk) {
    JsonReader *reader = CONTAINER_OF(walk, JsonReader, walk);
    const Field *field = reader->field;
    if (field->kind == FIELD_GRID && reader->grid_rows != field->side) {
        fault_at(walk->fault, FAULT_OUT_OF_RANGE, (Place){field->name, NO_INDEX, NULL},
                 "%s has %zu rows; it must have %zu", field->name, reader->grid_rows, field->side);
    }
    if (field->kind == FIELD_LIST) {
        List *list = field_list(field, reader->builder->instance);
        list->announced = list->count;
        if (list->count < (size_t)field_range(field, reader->builder->options.level).min) {
            char shown[24];
            snprintf(shown, sizeof shown, "%zu", list->count);
            builder_refuse_count(reader->builder, field, shown);
        }
    }
}

Parser *json_reader_start(JsonReader *reader, Builder *builder, size_t line) {
    static const JsonVisitor visitor = {.wanted = "a JSON object or the contest's text input",
                                        .member = on_member,
                                        .open = on_open,
                                        .value = on_value,
                                        .fast_path = on_fast_path,
                                        .close = on_close};
    *reader = (JsonReader){.builder = builder};
    json_walk_start(&reader->walk, &visitor, line, builder->fault);
    reader->walk.strict = builder->options.level == LEVEL_CONTEST;
    reader->walk.parser.stopped = !builder_expect_input(builder, FORMAT_JSON);
    return &reader->walk.parser;
}

bool json_reader_finish(JsonReader *reader) {
    const Shape *shape = &reader->builder->options.problem->shape;
    Fault *fault = reader->builder->fault;
    for (size_t i = 0; i < shape->count && fault->kind == FAULT_NONE; i++) {
        if (!(reader->seen >> i & 1)) {
            refuse_absence(fault, (Place){shape->fields[i].name, NO_INDEX, NULL},
                           &shape->fields[i]);
        }
    }
    return fault->kind == FAULT_NONE;
}
