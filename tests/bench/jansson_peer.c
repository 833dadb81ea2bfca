/* A jansson tree in and a jansson tree out. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "solvers/reactor/sweep.h"
#include "tests/bench/peer.h"

static int32_t member(const json_t *object, const char *name) {
    return (int32_t)json_integer_value(json_object_get(object, name));
}

char *answer_with_jansson(const char *body, size_t size, size_t *answer_size) {
    json_t *request = json_loadb(body, size, 0, NULL);
    const json_t *list = json_object_get(request, "activations");
    size_t count = json_array_size(list);
    Activation *activations = calloc(count, sizeof *activations);
    for (size_t i = 0; i < count; i++) {
        const json_t *item = json_array_get(list, i);
        activations[i] = (Activation){{member(item, "x"), member(item, "y"), member(item, "z")},
                                      member(item, "radius"),
                                      member(item, "energy")};
    }
    Reactor reactor = {member(request, "size"), {activations, count, count}};
    json_decref(request);

    Memory memory = {0};
    Fault fault;
    Sweep sweep;
    if (!sweep_start(&sweep, &reactor, &memory, &fault)) {
        abort();
    }
    json_t *answer = json_array();
    const int64_t *values = NULL;
    while ((count = sweep_next(&sweep, &values)) > 0) {
        for (size_t i = 0; i < count; i++) {
            json_array_append_new(answer, json_integer(values[i]));
        }
    }
    char *text = json_dumps(answer, JSON_COMPACT);
    *answer_size = strlen(text);
    json_decref(answer);
    memory_release(&memory);
    free(activations);
    return text;
}
