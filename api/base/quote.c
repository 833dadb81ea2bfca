#include "api/base/quote.h"

#include <stdint.h>
#include <stdio.h>

/* The length of the multi-byte character at the start, or 0 if there is none. */
static size_t decode_utf8(Bytes bytes, uint32_t *point) {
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

/* Spells the first character, and returns how many bytes it took. */
static size_t spell(Bytes bytes, bool in_quotes, char *text, size_t size) {
    unsigned char c = (unsigned char)bytes.data[0];
    uint32_t point = 0;
    size_t length = decode_utf8(bytes, &point);
    if (length > 0) {
        snprintf(text, size, point > 0xffff ? "\\U%08x" : "\\u%04x", point);
        return length;
    }
    if (c == '\n' || c == '\r' || c == '\t') {
        snprintf(text, size, "\\%c", c == '\n' ? 'n' : c == '\r' ? 'r' : 't');
    } else if (c < ' ' || c > '~') {
        snprintf(text, size, "\\x%02x", c);
    } else {
        snprintf(text, size, in_quotes && (c == '"' || c == '\\') ? "\\%c" : "%c", c);
    }
    return 1;
}

static Quoted show(Bytes bytes, const char *mark, size_t room) {
    Quoted shown = {{mark[0]}};
    size_t used = strlen(mark);
    while (bytes.size > 0 && used < room) {
        size_t taken = spell(bytes, mark[0] != '\0', shown.text + used, sizeof shown.text - used);
        used += strlen(shown.text + used);
        bytes = bytes_after(bytes, taken);
    }
    snprintf(shown.text + used, sizeof shown.text - used, "%s%s", bytes.size ? "..." : "", mark);
    return shown;
}

Quoted quote(Bytes bytes) {
    return show(bytes, "\"", 33);
}

Quoted escape(Bytes bytes) {
    return show(bytes, "", 80);
}
