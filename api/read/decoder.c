#include "api/read/decoder.h"

#include <endian.h>
#include <unistr.h>

enum { UNITS = 1024, LONGEST_CHARACTER = 4 };

bool is_text(Bytes bytes) {
    while (bytes.size > 0) {
        ucs4_t c = 0;
        int length = u8_mbtoucr(&c, (const uint8_t *)bytes.data, bytes.size);
        if (length < 0) {
            return length == -2;
        }
        if (c < ' ' && !is_space((char)c) && c != CTRL_Z) {
            return false;
        }
        bytes = bytes_after(bytes, (size_t)length);
    }
    return true;
}

bool refuse_not_text(Fault *fault) {
    return fault_set(fault, FAULT_UNSUPPORTED_BODY,
                     "the input is not text; send UTF-8, or UTF-16 with a BOM. Unpack a compressed "
                     "file first, or send gzip over HTTP with the header Content-Encoding: gzip");
}

static bool refuse(Decoder *decoder) {
    decoder->encoding = ENCODING_NOT_TEXT;
    return decoder->fault && decoder->fault->kind == FAULT_NONE && refuse_not_text(decoder->fault);
}

static bool convert_utf16(Decoder *decoder, Bytes bytes) {
    while (bytes.size > 0) {
        char raw[2 * UNITS];
        Bytes added = bytes_first(bytes, sizeof raw - decoder->held_count);
        memcpy(mempcpy(raw, decoder->held, decoder->held_count), added.data, added.size);
        size_t size = decoder->held_count + added.size;
        bytes = bytes_after(bytes, added.size);

        uint16_t units[UNITS];
        memcpy(units, raw, size);
        for (size_t i = 0; i < size / 2; i++) {
            units[i] =
                decoder->encoding == ENCODING_UTF16_LE ? le16toh(units[i]) : be16toh(units[i]);
        }
        const uint16_t *unfinished = u16_check(units, size / 2);
        size_t count = unfinished ? (size_t)(unfinished - units) : size / 2;
        uint8_t text[3 * UNITS];
        size_t length = sizeof text;
        u16_to_u8(units, count, text, &length);
        if (!sink_write(decoder->next, (Bytes){(const char *)text, length})) {
            return false;
        }
        if (size - 2 * count >= LONGEST_CHARACTER) {
            return refuse(decoder);
        }
        decoder->held_count = size - 2 * count;
        memcpy(decoder->held, raw + 2 * count, decoder->held_count);
    }
    return true;
}

static bool pass_on(Decoder *decoder, Bytes bytes) {
    bool utf16 = decoder->encoding == ENCODING_UTF16_LE || decoder->encoding == ENCODING_UTF16_BE;
    return decoder->encoding != ENCODING_NOT_TEXT &&
           (utf16 ? convert_utf16(decoder, bytes) : sink_write(decoder->next, bytes));
}

static bool read_start(Decoder *decoder) {
    static const char *const marks[] = {[ENCODING_UTF8] = "",
                                        [ENCODING_UTF8_BOM] = UTF8_BOM,
                                        [ENCODING_UTF16_LE] = "\xff\xfe",
                                        [ENCODING_UTF16_BE] = "\xfe\xff"};
    char copy[sizeof decoder->held];
    Bytes start = {memcpy(copy, decoder->held, sizeof copy), decoder->held_count};
    decoder->held_count = 0;
    decoder->encoding = ENCODING_UTF16_BE;
    while (!bytes_start_with(start, marks[decoder->encoding])) {
        decoder->encoding--;
    }
    return pass_on(decoder, bytes_after(start, strlen(marks[decoder->encoding])));
}

static bool decode(Sink *sink, Bytes bytes) {
    Decoder *decoder = CONTAINER_OF(sink, Decoder, sink);
    if (decoder->encoding != ENCODING_UNKNOWN) {
        return pass_on(decoder, bytes);
    }
    size_t count = size_min(bytes.size, sizeof decoder->held - decoder->held_count);
    memcpy(decoder->held + decoder->held_count, bytes.data, count);
    decoder->held_count += count;
    return decoder->held_count < sizeof decoder->held ||
           (read_start(decoder) && pass_on(decoder, bytes_after(bytes, count)));
}

void decoder_start(Decoder *decoder, Sink *next, Fault *fault) {
    *decoder = (Decoder){.sink = {decode}, .next = next, .fault = fault};
}

bool decoder_finish(Decoder *decoder) {
    if (decoder->encoding == ENCODING_UNKNOWN) {
        read_start(decoder);
    }
    if (decoder->held_count > 0) {
        refuse(decoder);
    }
    return decoder->encoding != ENCODING_NOT_TEXT;
}
