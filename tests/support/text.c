#include "tests/support/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <zlib.h>

#include "solvers/core/memory.h"

static Memory pool;

void text_add(Text *text, Bytes bytes) {
    if (!text->data || text->size + bytes.size >= text->capacity) {
        Fault fault;
        text->capacity = 2 * (text->size + bytes.size) + 16;
        text->data = memory_enlarge(&pool, text->data, text->capacity, 1, &fault);
        if (!text->data) {
            abort();
        }
    }
    if (bytes.size > 0) {
        memcpy(text->data + text->size, bytes.data, bytes.size);
    }
    text->size += bytes.size;
    text->data[text->size] = '\0';
}

static void print_list(Text *text, const char *format, va_list arguments) {
    char *printed = NULL;
    int size = vasprintf(&printed, format, arguments);
    if (size < 0) {
        abort();
    }
    text_add(text, (Bytes){printed, size});
    free(printed);
}

void text_print(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_list(text, format, arguments);
    va_end(arguments);
}

Bytes text_bytes(Text text) {
    return (Bytes){text.data ? text.data : "", text.size};
}

const char *format(const char *pattern, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    print_list(&text, pattern, arguments);
    va_end(arguments);
    return text.data;
}

const char *repeated(const char *piece, size_t times) {
    Text text = {0};
    for (Bytes bytes = bytes_of(piece); times > 0; times--) {
        text_add(&text, bytes);
    }
    return text_bytes(text).data;
}

const char *replaced(const char *text, const char *old, const char *new) {
    Text result = {0};
    size_t length = strlen(old);
    Bytes rest = bytes_of(text);
    const char *start = text;
    for (const char *at = text; at + length <= rest.data + rest.size; at++) {
        if (*at == *old && memcmp(at, old, length) == 0) {
            text_add(&result, (Bytes){start, at - start});
            text_add(&result, bytes_of(new));
            start = at + length;
            at = start - 1;
        }
    }
    text_add(&result, bytes_of(start));
    return result.data;
}

Text read_open_file(FILE *file) {
    Text text = {0};
    char buffer[65536];
    size_t size = 0;
    do {
        size = fread(buffer, 1, sizeof buffer, file);
        text_add(&text, (Bytes){buffer, size});
    } while (size > 0);
    return text;
}

Text read_stream(Stream *stream) {
    Text text = {0};
    do {
        text_add(&text, stream->next(stream));
    } while (!stream->done);
    return text;
}

Text read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        abort();
    }
    Text text = read_open_file(file);
    fclose(file);
    return text;
}

const char *fixture(const char *name) {
    return read_file(format("%s/tests/cases/%s", SOURCE_DIR, name)).data;
}

const char *as_array(const char *output) {
    const char *values = replaced(replaced(output, " ", ","), "\n", ",");
    return format("[%.*s]", (int)strlen(values) - (values[0] != '\0'), values);
}

void texts_free(void) {
    memory_release(&pool);
}

int next_int(const char **text) {
    char *end = NULL;
    long value = strtol(*text, &end, 10);
    *text = end;
    return (int)value;
}

uint64_t fnv_hash(uint64_t hash, const char *text) {
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    }
    return hash;
}

Bytes in_utf16(const char *ascii, bool big_endian) {
    Text text = {0};
    text_add(&text, bytes_of(big_endian ? "\xfe\xff" : "\xff\xfe"));
    for (; *ascii; ascii++) {
        char unit[] = {0, *ascii, 0};
        text_add(&text, (Bytes){unit + !big_endian, 2});
    }
    return text_bytes(text);
}

Bytes gzipped(Bytes bytes) {
    z_stream stream = {.next_in = (Bytef *)bytes.data, .avail_in = bytes.size};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
    Text text = {0};
    for (int status = Z_OK; status == Z_OK;) {
        char piece[65536];
        stream.next_out = (Bytef *)piece;
        stream.avail_out = sizeof piece;
        status = deflate(&stream, Z_FINISH);
        text_add(&text, (Bytes){piece, sizeof piece - stream.avail_out});
    }
    deflateEnd(&stream);
    return text_bytes(text);
}
