#include "api/read/record.h"

#include <jansson.h>

json_t *record_parse(Bytes text) {
    return json_loadb(text.data, text.size, 0, NULL);
}

void record_free(json_t *record) {
    json_decref(record);
}

json_t *record_member(const json_t *record, const char *name) {
    return json_object_get(record, name);
}

const char *record_text(const json_t *record, const char *name) {
    return json_string_value(json_object_get(record, name));
}

double record_number(const json_t *record, const char *name) {
    return json_number_value(json_object_get(record, name));
}

bool record_flag(const json_t *record, const char *name) {
    return json_is_true(json_object_get(record, name));
}
