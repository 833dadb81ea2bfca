#include "api/base/utf8.h"

size_t utf8_decode(Bytes bytes, uint32_t *point) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *byte = (const unsigned char *)bytes.data;
    size_t length = byte[0] >= 0xf0 ? 4 : byte[0] >= 0xe0 ? 3 : 2;
    if (byte[0] < 0xc0 || byte[0] > 0xf4 || length > bytes.size) {
        return 0;
    }
    *point = byte[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((byte[i] & 0xc0) != 0x80) {
            return 0;
        }
        *point = *point << 6 | (byte[i] & 0x3fU);
    }
    return *point >= least[length] ? length : 0;
}

size_t utf8_encode(uint32_t point, char *text) {
    static const uint32_t leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t length = point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, point >>= 6) {
        text[i] = (char)(0x80 | (point & 0x3f));
    }
    text[0] = (char)(leads[length] | point);
    return length;
}
