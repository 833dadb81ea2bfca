#include "api/forms/form_fields.h"

#include "api/base/quote.h"

static bool has_no_name(const FormField *field, bool multipart) {
    return multipart && field->value == OBJECT_OF_OUTPUTS;
}

bool form_fields_select(FormFields *fields, Bytes name, bool multipart) {
    const FormType *type = fields->type;
    size_t found = NO_INDEX;
    for (size_t i = 0; i < type->count; i++) {
        if (bytes_equal(name, type->table[i].name) ||
            (found == NO_INDEX && has_no_name(&type->table[i], multipart))) {
            found = i;
        }
    }
    if (found == NO_INDEX) {
        fault_set(fields->fault, FAULT_UNKNOWN_MEMBER, "unknown member %s; the members here are",
                  quote(name).text);
        for (size_t i = 0; i < type->count; i++) {
            fault_append(fields->fault, "%s %s", i ? "," : "", type->table[i].name);
        }
        return false;
    }
    const FormField *field = &type->table[found];
    if (fields->seen >> found & 1 && !has_no_name(field, multipart) &&
        !(multipart && field->repeats)) {
        return fault_at(fields->fault, FAULT_REPEATED_MEMBER, (Place){field->name, NO_INDEX, NULL},
                        "the member \"%s\" is repeated", field->name);
    }
    fields->seen |= 1U << found;
    fields->current = found;
    return true;
}

bool form_fields_open(FormFields *fields, Bytes name) {
    fields->settled = false;
    return fields->type->open(fields, name);
}

bool form_fields_finish(const FormFields *fields, bool multipart) {
    for (size_t i = 0; i < fields->type->count; i++) {
        const FormField *field = &fields->type->table[i];
        if (!(fields->seen >> i & 1) && !field->optional && !has_no_name(field, multipart)) {
            return fault_at(
                fields->fault, FAULT_MISSING_MEMBER, (Place){field->name, NO_INDEX, NULL},
                "the member \"%s\" is missing; send %s", field->name, fields->type->wanted);
        }
    }
    return true;
}
