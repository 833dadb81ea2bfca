#include "api/read/text_binder.h"

#include "api/base/decimal.h"
#include "api/base/number.h"
#include "api/base/quote.h"

static const Shape *top_shape(const TextBinder *binder) {
    return &binder->builder->options.problem->shape;
}

static bool strict(const TextBinder *binder) {
    return binder->builder->options.level == LEVEL_CONTEST;
}

static void *current_record(const TextBinder *binder) {
    return field_record(binder->field, binder->builder->instance, binder->row);
}

/* Moves to the first field from `field` on that has something to read in the header or the body. */
static void seek(TextBinder *binder, const Field *field) {
    const Field *end = top_shape(binder)->fields + top_shape(binder)->count;
    while (field < end && (binder->in_header ? field->kind == FIELD_GRID
                                             : field_rows(field, binder->builder->instance) == 0)) {
        field++;
    }
    binder->field = field < end ? field : NULL;
    binder->row = 0;
}

static void finish_rows(TextBinder *binder, size_t count) {
    const Field *field = binder->field;
    binder->slot = 0;
    binder->row += count;
    if (field->kind == FIELD_LIST) {
        field_list(field, binder->builder->instance)->count = binder->row;
    }
    if (binder->row == field_rows(field, binder->builder->instance)) {
        seek(binder, field + 1);
    }
}

/* A whole number in its plain spelling. */
typedef struct {
    char text[NUMBER_WRITE_SPAN + 1];
} Plain;

static Plain plainly(int64_t value) {
    Plain plain;
    *number_write(plain.text, value) = '\0';
    return plain;
}

/* Reads an integer, or the length of a list. */
static bool read_integer(TextBinder *binder, const Field *field, Place place, Bytes token,
                         int32_t *value) {
    Builder *builder = binder->builder;
    int64_t number = 0;
    DecimalKind kind = decimal_parse(token, &number);
    bool whole = kind == DECIMAL_WHOLE || kind == DECIMAL_HUGE;
    Range range = field_range(field, builder->options.level);
    if (kind != DECIMAL_WHOLE || number < range.min || number > range.max) {
        FaultKind fault = whole ? FAULT_OUT_OF_RANGE : FAULT_INVALID_TEXT;
        Quoted shown = whole ? escape(token) : quote(token);
        if (field->kind != FIELD_LIST) {
            return builder_refuse_integer(builder, fault, field, place, shown.text);
        }
        builder_refuse_count(builder, field, shown.text);
        builder->fault->kind = fault;
        return false;
    }
    *value = (int32_t)number;
    return !strict(binder) || bytes_equal(token, plainly(number).text) ||
           fault_at(builder->fault, FAULT_LAYOUT, place, "%s must be written plainly, as %d",
                    quote(token).text, *value);
}

static bool read_choice(TextBinder *binder, const Field *field, Place place, Bytes token,
                        int32_t *value) {
    *value = choice_named(field, token, FORMAT_TEXT);
    int64_t number = 0;
    bool respelled = *value < 0 && decimal_parse(token, &number) == DECIMAL_WHOLE;
    if (respelled) {
        *value = choice_named(field, bytes_of(plainly(number).text), FORMAT_TEXT);
    }
    if (*value < 0) {
        return builder_refuse_choice(binder->builder, FAULT_OUT_OF_RANGE, field, place,
                                     quote(token).text, FORMAT_TEXT);
    }
    const char *spelling = field->choices[*value].text;
    return !strict(binder) || bytes_equal(token, spelling) ||
           fault_at(binder->builder->fault, FAULT_LAYOUT, place, "%s must be written %s, as %s",
                    quote(token).text, respelled ? "plainly" : "in upper case", spelling);
}

static bool take_header(TextBinder *binder, Bytes token) {
    const Field *field = binder->field;
    int32_t value = 0;
    if (!read_integer(binder, field, (Place){field->name, NO_INDEX, NULL}, token, &value)) {
        return false;
    }
    if (field->kind == FIELD_LIST) {
        field_list(field, binder->builder->instance)->announced = (size_t)value;
    } else {
        *field_value(field, binder->builder->instance) = value;
    }
    binder->slot++;
    seek(binder, field + 1);
    if (binder->field) {
        return true;
    }
    binder->in_header = false;
    binder->slot = 0;
    seek(binder, top_shape(binder)->fields);
    return builder_expect_input(binder->builder, FORMAT_TEXT);
}

static bool take_field(TextBinder *binder, Bytes token) {
    const Field *list = binder->field;
    const Shape *shape = &list->record;
    Fault *fault = binder->builder->fault;
    if (binder->slot == 0) {
        if (builder_room(binder->builder, list) == 0) {
            return false;
        }
        memset(current_record(binder), 0, shape->size);
    }
    void *record = current_record(binder);
    const Field *field = &shape->fields[binder->slot];
    Place place = {list->name, binder->row, field->name};
    int32_t *value = field_value(field, record);
    if (!(field->kind == FIELD_CHOICE ? read_choice(binder, field, place, token, value)
                                      : read_integer(binder, field, place, token, value))) {
        /* A value of the wrong sort often means that a count is wrong, so say where we are. */
        if (fault->kind == FAULT_INVALID_TEXT || field->kind == FIELD_CHOICE) {
            fault_append(fault, " (in item %zu of the %zu %s announced)", binder->row + 1,
                         field_rows(list, binder->builder->instance), list->name);
        }
        return false;
    }
    do {
        binder->slot++;
    } while (binder->slot < shape->count &&
             !field_applies(&shape->fields[binder->slot], shape, record));
    if (binder->slot == shape->count) {
        finish_rows(binder, 1);
    }
    return true;
}

static bool take_digits(TextBinder *binder, Bytes token) {
    const Field *grid = binder->field;
    /* A program that holds the grid as numbers may write a cell or a whole row as 1e+00. */
    int64_t number = 0;
    Plain plain;
    if (!strict(binder) && !all_digits(token) && decimal_parse(token, &number) == DECIMAL_WHOLE) {
        plain = plainly(number);
        Bytes digits = bytes_of(plain.text);
        token = digits.size == 1 || digits.size == grid->side ? digits : token;
    }
    size_t filled = binder->slot + token.size;
    if (!all_digits(token) || filled > grid->side || (strict(binder) && filled < grid->side)) {
        return fault_at(
            binder->builder->fault, FAULT_INVALID_TEXT, (Place){grid->name, binder->row, NULL},
            "found %s in row %zu of %s; a row must be %zu digits%s", quote(token).text,
            binder->row + 1, grid->name, grid->side, strict(binder) ? " with no spaces" : "");
    }
    int32_t *cells = field_value(grid, binder->builder->instance) + binder->row * grid->side;
    for (size_t i = 0; i < token.size; i++) {
        cells[binder->slot++] = token.data[i] - '0';
    }
    if (filled == grid->side) {
        finish_rows(binder, 1);
    }
    return true;
}

void text_binder_start(TextBinder *binder, Builder *builder) {
    *binder = (TextBinder){.builder = builder, .in_header = true};
    seek(binder, top_shape(binder)->fields);
}

bool text_binder_take(TextBinder *binder, Bytes token) {
    if (!binder->field) {
        return fault_set(binder->builder->fault, FAULT_INVALID_TEXT,
                         "found %s after the last value that the counts on the first line announce",
                         quote(token).text);
    }
    if (binder->in_header) {
        return take_header(binder, token);
    }
    return binder->field->kind == FIELD_GRID ? take_digits(binder, token)
                                             : take_field(binder, token);
}

void text_binder_skip(TextBinder *binder, size_t records) {
    finish_rows(binder, records);
}

void text_binder_refuse_line(const TextBinder *binder, size_t values) {
    const Field *field = binder->field;
    Fault *fault = binder->builder->fault;
    Place place = {field->name, binder->row, NULL};
    if (field->kind == FIELD_GRID) {
        fault_at(fault, FAULT_INVALID_TEXT, place,
                 "the line ends after %zu digits of row %zu of %s; a row must be %zu digits",
                 binder->slot, binder->row + 1, field->name, field->side);
        return;
    }
    fault_at(fault, FAULT_INVALID_TEXT, place, "the line has %zu value%s; a line of %s holds ",
             values, values == 1 ? "" : "s", field->name);
    append_field_names(fault, &field->record, current_record(binder));
}

void text_binder_refuse_end(const TextBinder *binder) {
    const Field *field = binder->field;
    Fault *fault = binder->builder->fault;
    if (binder->in_header) {
        fault_set(fault, FAULT_INVALID_TEXT, "the text ends before its first line gives %s%s",
                  field->kind == FIELD_LIST ? "the number of " : "", field->name);
    } else {
        fault_set(fault, FAULT_INVALID_TEXT, "the text ends after %zu of the %zu %s%s%s",
                  binder->row, field_rows(field, binder->builder->instance),
                  field->kind == FIELD_GRID ? "rows of " : "", field->name,
                  field->kind == FIELD_GRID ? "" : " that the first line announces");
    }
}

size_t text_binder_fewest_values(const TextBinder *binder) {
    const Shape *shape = top_shape(binder);
    size_t values = 0;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        size_t in_row = field->kind == FIELD_GRID;
        for (size_t i = 0; i < field->record.count; i++) {
            in_row += !field->record.fields[i].only_for;
        }
        values +=
            (field->kind != FIELD_GRID) + in_row * field_rows(field, binder->builder->instance);
    }
    return values;
}

bool text_binder_at_header_end(const TextBinder *binder) {
    TextBinder ahead = *binder;
    seek(&ahead, binder->field + 1);
    return !ahead.field;
}
