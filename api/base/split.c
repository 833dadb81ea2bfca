#include "api/base/split.h"

Bytes bytes_split(Bytes *rest, char separator) {
    Bytes piece = {rest->data, 0};
    for (bool quoted = false; piece.size < rest->size; piece.size++) {
        char c = piece.data[piece.size];
        piece.size += quoted && c == '\\' && piece.size + 1 < rest->size;
        quoted ^= c == '"';
        if (c == separator && !quoted) {
            break;
        }
    }
    *rest = bytes_after(*rest, size_min(piece.size + 1, rest->size));
    return bytes_trim(piece);
}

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
