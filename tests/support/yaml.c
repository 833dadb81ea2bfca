#include "tests/support/yaml.h"

#include <check.h>
#include <stdlib.h>
#include <yaml.h>

/* NOLINTNEXTLINE(misc-no-recursion) */
static json_t *convert(yaml_document_t *document, int id) {
    const yaml_node_t *node = yaml_document_get_node(document, id);
    if (node->type == YAML_SCALAR_NODE) {
        const char *text = (const char *)node->data.scalar.value;
        bool plain = node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        json_t *literal = plain ? json_loads(text, JSON_DECODE_ANY, NULL) : NULL;
        return literal ? literal : json_string(text);
    }
    if (node->type == YAML_SEQUENCE_NODE) {
        json_t *array = json_array();
        for (const int *item = node->data.sequence.items.start;
             item < node->data.sequence.items.top; item++) {
            json_array_append_new(array, convert(document, *item));
        }
        return array;
    }
    json_t *object = json_object();
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
         pair < node->data.mapping.pairs.top; pair++) {
        const char *key =
            (const char *)yaml_document_get_node(document, pair->key)->data.scalar.value;
        json_object_set_new(object, key, convert(document, pair->value));
    }
    return object;
}

json_t *yaml_load(const char *path) {
    Text text = read_file(path);
    yaml_parser_t parser;
    yaml_document_t document;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.data, text.size);
    ck_assert(yaml_parser_load(&parser, &document));
    json_t *value = convert(&document, 1);
    yaml_document_delete(&document);
    yaml_parser_delete(&parser);
    return value;
}

Text yaml_as_json(const char *path) {
    json_t *value = yaml_load(path);
    char *dumped = json_dumps(value, 0);
    Text text = {0};
    text_add(&text, bytes_of(dumped));
    free(dumped);
    json_decref(value);
    return text;
}
