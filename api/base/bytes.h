/* Borrowed bytes, and the two ways in which they travel between the parts of the service. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>
#include <strings.h>

#include "solvers/core/macros.h"

typedef struct {
    const char *data;
    size_t size;
} Bytes;

/* Takes bytes in pieces of any size, which it must copy to keep. */
typedef struct Sink {
    /* Returns false when no further bytes can change the outcome. More may still be written. */
    bool (*write)(struct Sink *sink, Bytes bytes);
} Sink;

static inline bool sink_write(Sink *sink, Bytes bytes) {
    return sink->write(sink, bytes);
}

/* JSON, or else the contest's text or text for a person. */
typedef enum { FORMAT_JSON, FORMAT_TEXT } Format;

#define MEBIBYTE ((size_t)1 << 20)

/* A limit on a request's body, and the words that tell a client where the limit comes from. */
typedef struct {
    size_t bytes;
    const char *origin;
} BodyLimit;

enum { SMALLEST_FILL = 4096 };

/* Gives bytes in pieces. Each piece is valid until the next call. A stream cannot fail. */
typedef struct Stream {
    Bytes (*next)(struct Stream *stream); /* call only while `done` is false */
    /* May be NULL. After the first piece, this can stand in for `next` and save a copy: it writes
     * the piece into a buffer of SMALLEST_FILL bytes or more, and returns its size. */
    size_t (*fill)(struct Stream *stream, char *buffer, size_t room);
    bool done;
    size_t length; /* of all the pieces together, or 0 if that is not known */
} Stream;

static inline size_t size_min(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t size_max(size_t a, size_t b) {
    return a > b ? a : b;
}

static inline Bytes bytes_of(const char *text) {
    return (Bytes){text, strlen(text)};
}

static inline Bytes bytes_after(Bytes bytes, size_t count) {
    return (Bytes){bytes.data + count, bytes.size - count};
}

/* The first `count` bytes, or all if there are fewer. */
static inline Bytes bytes_first(Bytes bytes, size_t count) {
    return (Bytes){bytes.data, size_min(bytes.size, count)};
}

static inline bool bytes_start_with(Bytes bytes, const char *text) {
    return bytes.size >= strlen(text) && memcmp(bytes.data, text, strlen(text)) == 0;
}

static inline bool bytes_equal(Bytes bytes, const char *text) {
    return bytes.size == strlen(text) && bytes_start_with(bytes, text);
}

static inline bool bytes_equal_any_case(Bytes bytes, const char *text) {
    return bytes.size == strlen(text) && strncasecmp(bytes.data, text, bytes.size) == 0;
}

/* Takes a line from `rest`, and returns it without its LF. */
static inline Bytes bytes_take_line(Bytes *rest) {
    const char *end = memchr(rest->data, '\n', rest->size);
    Bytes line = bytes_first(*rest, end ? (size_t)(end - rest->data) : rest->size);
    *rest = bytes_after(*rest, line.size + (end != NULL));
    return line;
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char ascii_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool all_digits(Bytes bytes) {
    size_t count = 0;
    while (count < bytes.size && is_digit(bytes.data[count])) {
        count++;
    }
    return count > 0 && count == bytes.size;
}

/* White space as scanf sees it. */
static inline bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline Bytes bytes_trim(Bytes bytes) {
    while (bytes.size > 0 && is_space(bytes.data[0])) {
        bytes = bytes_after(bytes, 1);
    }
    while (bytes.size > 0 && is_space(bytes.data[bytes.size - 1])) {
        bytes.size--;
    }
    return bytes;
}

static inline bool is_json_space(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

/* What DOS and Windows consoles end a file with. */
#define CTRL_Z '\x1a'

#define UTF8_BOM "\xef\xbb\xbf"
