#include "api/read/lookalikes.h"

#include <stdint.h>
#include <unistr.h>

enum { FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e };

Lookalike lookalike_in_table(Bytes bytes) {
    static const struct {
        uint32_t first, last;
        char ascii;
    } ranges[] = {
        {0x00a0, 0x00a0, ' '}, /* no-break space */
        {0x2000, 0x200a, ' '}, /* spaces of many widths */
        {0x202f, 0x202f, ' '}, /* narrow no-break space */
        {0x205f, 0x205f, ' '}, /* mathematical space */
        {0x3000, 0x3000, ' '}, /* ideographic space */
        {0x2010, 0x2014, '-'}, /* hyphens and dashes */
        {0x2212, 0x2212, '-'}, /* minus sign */
        {0xfe63, 0xfe63, '-'}, /* small hyphen-minus */
        {0x200b, 0x200f, 0},   /* zero-width spaces, joiners and direction marks */
        {0x202a, 0x202e, 0},   /* direction embeddings */
        {0x2060, 0x2060, 0},   /* word joiner */
        {0xfeff, 0xfeff, 0},   /* a byte order mark inside the text */
    };
    ucs4_t point = 0; /* a broken character gives U+FFFD, which is in no range */
    size_t length = (size_t)u8_mbtouc(&point, (const uint8_t *)bytes.data, bytes.size);
    if (point >= FULL_WIDTH_FIRST && point <= FULL_WIDTH_LAST) {
        return (Lookalike){length, (char)(point - FULL_WIDTH_FIRST + '!')};
    }
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (point >= ranges[i].first && point <= ranges[i].last) {
            return (Lookalike){length, ranges[i].ascii};
        }
    }
    return (Lookalike){0};
}

Bytes lookalikes_replace(Bytes token, char *room) {
    size_t size = 0;
    while (token.size > 0) {
        Lookalike found = lookalike_at(token);
        if (found.length == 0) {
            room[size++] = token.data[0];
        } else if (found.ascii) {
            room[size++] = found.ascii;
        }
        token = bytes_after(token, found.length ? found.length : 1);
    }
    return (Bytes){room, size};
}
