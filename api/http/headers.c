#include "api/http/headers.h"

Bytes header_split(Bytes *rest, char separator) {
    Bytes piece = {rest->data, 0};
    for (bool quoted = false; piece.size < rest->size; piece.size++) {
        char c = piece.data[piece.size];
        quoted ^= c == '"';
        if (c == separator && !quoted) {
            break;
        }
    }
    *rest = bytes_after(*rest, size_min(piece.size + 1, rest->size));
    while (piece.size > 0 && is_space(piece.data[0])) {
        piece = bytes_after(piece, 1);
    }
    while (piece.size > 0 && is_space(piece.data[piece.size - 1])) {
        piece.size--;
    }
    return piece;
}

bool header_parameter(Bytes header, const char *name, Bytes *value) {
    header_split(&header, ';');
    while (header.size > 0) {
        *value = header_split(&header, ';');
        if (bytes_equal_any_case(header_split(value, '='), name)) {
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
            Bytes range = header_split(&rest, ',');
            Bytes parameters = range;
            if (bytes_equal_any_case(header_split(&parameters, ';'), patterns[i])) {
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
