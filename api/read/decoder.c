#include "api/read/decoder.h"

#include "api/base/utf8.h"

static uint32_t held_unit(const Decoder *decoder, size_t index) {
    const unsigned char *pair = (const unsigned char *)decoder->held + 2 * index;
    size_t high = decoder->encoding == ENCODING_UTF16_LE;
    return (uint32_t)pair[high] << 8 | pair[1 - high];
}

/* A surrogate without its partner becomes bytes that are not UTF-8, which every reader refuses at
 * the right line. */
static bool convert_utf16(Decoder *decoder, Bytes bytes) {
    char text[4096];
    size_t size = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        decoder->held[decoder->held_count++] = bytes.data[i];
        uint32_t point = held_unit(decoder, 0);
        bool paired = point >> 10 == 0xd800 >> 10;
        if (decoder->held_count < (paired ? 4U : 2U)) {
            continue;
        }
        if (paired && held_unit(decoder, 1) >> 10 == 0xdc00 >> 10) {
            point = 0x10000 + ((point & 0x3ff) << 10 | (held_unit(decoder, 1) & 0x3ff));
        }
        decoder->held_count = 0;
        size += utf8_encode(point, text + size);
        if (size + 4 > sizeof text) {
            if (!decoder->next->write(decoder->next, (Bytes){text, size})) {
                return false;
            }
            size = 0;
        }
    }
    return decoder->next->write(decoder->next, (Bytes){text, size});
}

static bool pass_on(Decoder *decoder, Bytes bytes) {
    switch (decoder->encoding) {
    case ENCODING_REFUSED:
        return false;
    case ENCODING_UTF16_LE:
    case ENCODING_UTF16_BE:
        return convert_utf16(decoder, bytes);
    default:
        return decoder->next->write(decoder->next, bytes);
    }
}

static void recognise(Decoder *decoder) {
    static const struct {
        const char *start;
        Encoding encoding;
        const char *packer;
    } marks[] = {
        {UTF8_BOM, ENCODING_UTF8_BOM, NULL},
        {"\xff\xfe", ENCODING_UTF16_LE, NULL},
        {"\xfe\xff", ENCODING_UTF16_BE, NULL},
        {"\x1f\x8b", ENCODING_REFUSED, "gzip"},
        {"PK\x03\x04", ENCODING_REFUSED, "zip"},
        {"\x28\xb5\x2f\xfd", ENCODING_REFUSED, "zstd"},
        {"\xfd\x37zX", ENCODING_REFUSED, "xz"},
        {"BZh", ENCODING_REFUSED, "bzip2"},
        {"", ENCODING_UTF8, NULL},
    };
    char first[sizeof decoder->held];
    memcpy(first, decoder->held, sizeof first);
    Bytes bytes = {first, decoder->held_count};
    size_t i = 0;
    while (!bytes_start_with(bytes, marks[i].start) || (marks[i].packer && !decoder->fault)) {
        i++;
    }
    decoder->encoding = marks[i].encoding;
    decoder->held_count = 0;
    if (marks[i].packer) {
        fault_set(decoder->fault, FAULT_UNSUPPORTED_BODY,
                  "the input is compressed with %s; unpack it and send the JSON or text itself%s",
                  marks[i].packer,
                  strcmp(marks[i].packer, "gzip") == 0
                      ? ", or over HTTP add the header Content-Encoding: gzip"
                      : "");
    }
    pass_on(decoder, bytes_after(bytes, strlen(marks[i].start)));
}

static bool decode(Sink *sink, Bytes bytes) {
    Decoder *decoder = CONTAINER_OF(sink, Decoder, sink);
    if (decoder->encoding == ENCODING_UNKNOWN) {
        size_t count = size_min(bytes.size, sizeof decoder->held - decoder->held_count);
        memcpy(decoder->held + decoder->held_count, bytes.data, count);
        decoder->held_count += count;
        if (decoder->held_count < sizeof decoder->held) {
            return true;
        }
        recognise(decoder);
        bytes = bytes_after(bytes, count);
    }
    return pass_on(decoder, bytes);
}

void decoder_start(Decoder *decoder, Sink *next, Fault *fault) {
    *decoder = (Decoder){.sink = {decode}, .next = next, .fault = fault};
}

bool decoder_finish(Decoder *decoder) {
    if (decoder->encoding == ENCODING_UNKNOWN) {
        recognise(decoder);
    }
    if (decoder->held_count > 0 && !decoder->fault) {
        decoder->next->write(decoder->next, bytes_of("\xff"));
    } else if (decoder->held_count > 0 && decoder->fault->kind == FAULT_NONE) {
        return fault_set(decoder->fault, FAULT_INVALID_TEXT,
                         "the input is UTF-16 and ends in the middle of a character");
    }
    return decoder->encoding != ENCODING_REFUSED;
}
