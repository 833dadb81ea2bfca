#include "api/http/accept.h"

#include <stdint.h>

#include "api/base/split.h"

/* A media range's weight in thousandths. */
static int weight_of(Bytes range) {
    Bytes text;
    if (!header_parameter(range, "q", &text)) {
        return 1000;
    }
    int weight = 0;
    int worth = 1000;
    for (size_t i = 0; i < text.size && worth > 0; i++) {
        if (is_digit(text.data[i])) {
            weight += worth * (text.data[i] - '0');
        }
        if (i == 0 || text.data[i] != '.') {
            worth /= 10;
        }
    }
    return weight;
}

/* How much a client wants one type: the weight of the most specific range that covers the type.
 * `ranges` start with the most specific, and end with NULL. */
static int wish_for(const char *accept, const char *const *ranges) {
    size_t matched = SIZE_MAX;
    int weight = 0;
    for (Bytes rest = bytes_of(accept ? accept : ""); rest.size > 0;) {
        Bytes range = bytes_split(&rest, ',');
        Bytes parameters = range;
        Bytes name = bytes_split(&parameters, ';');
        for (size_t i = 0; i < matched && ranges[i]; i++) {
            if (bytes_equal_any_case(name, ranges[i])) {
                matched = i;
                weight = weight_of(range);
            }
        }
    }
    return weight;
}

Format accepted_format(const char *accept) {
    static const char *const text[] = {"text/plain", "text/*", "*/*", NULL};
    static const char *const json[] = {"application/json", "application/*", "*/*", NULL};
    return wish_for(accept, text) > wish_for(accept, json) ? FORMAT_TEXT : FORMAT_JSON;
}

bool accepts_events(const char *accept) {
    static const char *const events[] = {"text/event-stream", NULL};
    return wish_for(accept, events) > 0;
}
