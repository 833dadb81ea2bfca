#include "api/http/headers.h"

#include "api/base/split.h"

bool header_parameter(Bytes header, const char *name, Bytes *value) {
    bytes_split(&header, ';');
    while (header.size > 0) {
        *value = bytes_split(&header, ';');
        if (bytes_equal_any_case(bytes_split(value, '='), name)) {
            if (value->size >= 2 && value->data[0] == '"' && value->data[value->size - 1] == '"') {
                *value = (Bytes){value->data + 1, value->size - 2};
            }
            return true;
        }
    }
    return false;
}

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

/* The weight of the most specific range that covers the type. */
static int rank(const char *accept, const char *type, const char *family) {
    const char *patterns[] = {type, family, "*/*"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        for (Bytes rest = bytes_of(accept); rest.size > 0;) {
            Bytes range = bytes_split(&rest, ',');
            Bytes parameters = range;
            if (bytes_equal_any_case(bytes_split(&parameters, ';'), patterns[i])) {
                return weight_of(range);
            }
        }
    }
    return 0;
}

Format accepted_format(const char *accept) {
    bool text = accept && rank(accept, "text/plain", "text/*") >
                              rank(accept, "application/json", "application/*");
    return text ? FORMAT_TEXT : FORMAT_JSON;
}
