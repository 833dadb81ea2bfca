#include "api/base/quote.h"

#include <stdint.h>
#include <stdio.h>
#include <unistr.h>

/* Spells the first character, and returns how many bytes it took. */
static size_t spell(Bytes bytes, bool in_quotes, char *text, size_t size) {
    unsigned char c = (unsigned char)bytes.data[0];
    ucs4_t point = 0;
    int length = u8_mbtoucr(&point, (const uint8_t *)bytes.data, bytes.size);
    if (length > 1) {
        snprintf(text, size, point > 0xffff ? "\\U%08x" : "\\u%04x", point);
        return (size_t)length;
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
