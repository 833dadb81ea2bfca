#include "api/base/split.h"

Bytes bytes_split(Bytes *rest, char separator) {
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
