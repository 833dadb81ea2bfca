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

/* How much a client wants one type: the weight of the most specific range that covers it. */
typedef struct {
    const char *ranges[3]; /* from the most specific */
    size_t matched;        /* the most specific so far */
    int weight;
} Wish;

static void note_range(Wish *wish, Bytes range) {
    Bytes parameters = range;
    Bytes name = bytes_split(&parameters, ';');
    for (size_t i = 0; i < size_min(wish->matched, COUNT_OF(wish->ranges)); i++) {
        if (bytes_equal_any_case(name, wish->ranges[i])) {
            wish->matched = i;
            wish->weight = weight_of(range);
        }
    }
}

Format accepted_format(const char *accept) {
    Wish text = {{"text/plain", "text/*", "*/*"}, SIZE_MAX};
    Wish json = {{"application/json", "application/*", "*/*"}, SIZE_MAX};
    for (Bytes rest = bytes_of(accept ? accept : ""); rest.size > 0;) {
        Bytes range = bytes_split(&rest, ',');
        note_range(&text, range);
        note_range(&json, range);
    }
    return text.weight > json.weight ? FORMAT_TEXT : FORMAT_JSON;
}
