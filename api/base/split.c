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
