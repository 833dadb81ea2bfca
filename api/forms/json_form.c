#include "api/forms/json_form.h"

#include "api/forms/output_array.h"

static FormFields *fields_of(JsonWalk *walk) {
    return CONTAINER_OF(walk, JsonForm, walk)->fields;
}

static const FormField *current_field(JsonWalk *walk) {
    return &fields_of(walk)->type->table[fields_of(walk)->current];
}

static FormValue expected_value(JsonWalk *walk) {
    FormValue value = current_field(walk)->value;
    if (!walk->nested) {
        return value;
    }
    return value == OBJECT_OF_STRINGS ? STRING : STRING_OR_ARRAY;
}

static bool has_members(FormValue value) {
    return value == OBJECT_OF_OUTPUTS || value == OBJECT_OF_STRINGS;
}

/* A field may be a document, whose faults have pointers and lines within that document. This
 * function makes the pointer and the line refer to the whole request. */
static bool relocate_unless(JsonWalk *walk, bool going) {
    size_t object_line = CONTAINER_OF(walk, JsonForm, walk)->object_line;
    Fault *fault = walk->fault;
    if (going || expected_value(walk) != STRING_OR_OBJECT || fault_is_ours(fault)) {
        return going;
    }
    if (object_line == 0) {
        fault->pointer[0] = '\0'; /* no pointer leads into a string */
    } else if (fault->line > 0) {
        fault->line += object_line - 1;
    }
    fault_nest(fault, current_field(walk)->name);
    return false;
}

static void on_member(JsonWalk *walk, Bytes name) {
    FormFields *fields = fields_of(walk);
    if (!walk->nested && !form_fields_select(fields, name, false)) {
        walk->fault->pointer[0] = '\0';
        point_at_name(walk->fault, name);
    } else if (!has_members(expected_value(walk)) && !form_fields_open(fields, name) &&
               !fault_is_ours(walk->fault)) {
        point_at_name(walk->fault, name);
        fault_nest(walk->fault, walk->outer_name);
    }
}

static Take on_open(JsonWalk *walk, char first) {
    CONTAINER_OF(walk, JsonForm, walk)->object_line = first == '{' ? walk->line : 0;
    switch (expected_value(walk)) {
    case OBJECT_OF_OUTPUTS:
    case OBJECT_OF_STRINGS:
        return TAKE_MEMBERS;
    case STRING:
        return first == '"' ? TAKE_PIECES : TAKE_WHOLE;
    case STRING_OR_ARRAY:
        return first == '"' ? TAKE_PIECES : TAKE_ITEMS;
    default:
        return first == '"' || first == '{' ? TAKE_PIECES : TAKE_WHOLE;
    }
}

/* A whole value that is not an item has the wrong type. */
static void on_value(JsonWalk *walk, const json_t *value, Bytes text) {
    static const char *const types[] = {
        [STRING] = "a string",
        [STRING_OR_OBJECT] = "a string or an object",
        [STRING_OR_ARRAY] = "a string or an array",
        [OBJECT_OF_OUTPUTS] = "an object with a member for each output",
        [OBJECT_OF_STRINGS] = "an object with a member for each file"};
    if (walk->index != NO_INDEX) {
        output_array_item(fields_of(walk), text);
        return;
    }
    fault_at(walk->fault, FAULT_WRONG_TYPE, (Place){walk->name, NO_INDEX, NULL},
             "the member \"%s\" is %s; it must be %s", walk->name,
             json_value_show(value, text).text, types[expected_value(walk)]);
    fault_nest(walk->fault, walk->outer_name);
}

static Consumed on_fast_path(JsonWalk *walk, Bytes bytes) {
    return output_array_run(fields_of(walk), bytes);
}

static bool on_piece(JsonWalk *walk, Bytes bytes) {
    return relocate_unless(walk, form_fields_write(fields_of(walk), bytes));
}

static bool is_settled(JsonWalk *walk) {
    return fields_of(walk)->settled;
}

static void on_close(JsonWalk *walk) {
    walk->parser.stopped |= !relocate_unless(walk, form_fields_close(fields_of(walk)));
}

Parser *json_form_start(JsonForm *form, FormFields *fields) {
    form->fields = fields;
    form->visitor = (JsonVisitor){.wanted = fields->type->wanted,
                                  .member = on_member,
                                  .open = on_open,
                                  .value = on_value,
                                  .fast_path = on_fast_path,
                                  .piece = on_piece,
                                  .is_settled = is_settled,
                                  .close = on_close};
    json_walk_start(&form->walk, &form->visitor, 1, fields->fault);
    return &form->walk.parser;
}
