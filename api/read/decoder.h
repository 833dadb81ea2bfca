/* Turns a file as it was saved into UTF-8: drops a byte order mark, and converts UTF-16 that has
 * one. */
#pragma once

#include <stdint.h>

#include "api/base/bytes.h"
#include "solvers/core/fault.h"

typedef enum {
    ENCODING_UNKNOWN,
    ENCODING_UTF8,
    ENCODING_UTF8_BOM,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE,
    ENCODING_NOT_TEXT,
} Encoding;

typedef struct {
    Sink sink;
    Sink *next;
    Fault *fault;
    Encoding encoding;
    char held[4]; /* the first bytes, and later the bytes of an unfinished UTF-16 character */
    size_t held_count;
} Decoder;

/* `fault` may be NULL. UTF-8 is passed on unchecked, since a reader can say where a byte is wrong.
 */
void decoder_start(Decoder *decoder, Sink *next, Fault *fault);

/* False if the bytes are not text. */
MUST_USE bool decoder_finish(Decoder *decoder);

/* Whether the bytes are UTF-8 with no control characters. The last character may be cut off. */
bool is_text(Bytes bytes);

/* The one error for a file that is not text. Returns false. */
bool refuse_not_text(Fault *fault);
