#include "api/write/document.h"

#include <jansson.h>

#include "api/base/buffer.h"

json_t *document_start(void) {
    return json_object();
}

json_t *list_start(void) {
    return json_array();
}

json_t *describe_text(const char *text) {
    return json_string(text);
}

json_t *describe_number(double value) {
    json_int_t whole = (json_int_t)value;
    return (double)whole == value ? json_integer(whole) : json_real(value);
}

json_t *with_text(json_t *object, const char *name, const char *text) {
    return with_member(object, name, json_string(text));
}

json_t *with_integer(json_t *object, const char *name, int64_t value) {
    return with_member(object, name, json_integer(value));
}

json_t *with_boolean(json_t *object, const char *name, bool value) {
    return with_member(object, name, json_boolean(value));
}

json_t *with_null(json_t *object, const char *name) {
    return with_member(object, name, json_null());
}

json_t *with_member(json_t *object, const char *name, json_t *value) {
    if (json_object_set_new(object, name, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *with_item(json_t *array, json_t *value) {
    if (json_array_append_new(array, value) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

json_t *with_members(json_t *object, json_t *more) {
    if (json_object_update_new(object, more) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

static int add_text(const char *text, size_t size, void *buffer) {
    buffer_add(buffer, (Bytes){text, size});
    return 0;
}

Stream *document_stream(json_t *document, Memory *memory, Fault *fault) {
    Buffer *buffer = buffer_create(memory, fault);
    bool written = buffer && json_dump_callback(document, add_text, buffer, 0) == 0;
    json_decref(document);
    if (!written) {
        return buffer ? out_of_memory(fault) : NULL;
    }
    buffer_add(buffer, bytes_of("\n"));
    return buffer_stream(buffer);
}
