/* Turns a file as it was saved into UTF-8: drops a byte order mark, converts UTF-16 that has one,
 * and refuses a compressed file. */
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
    ENCODING_REFUSED,
} Encoding;

typedef struct {
    Sink sink;
    Sink *next;
    Fault *fault;
    Encoding encoding;
    char held[4]; /* the first bytes, and later those of an unfinished UTF-16 character */
    size_t held_count;
} Decoder;

/* With no `fault`, nothing is refused: what cannot be decoded is passed on as bytes that are not
 * UTF-8. */
void decoder_start(Decoder *decoder, Sink *next, Fault *fault);

/* False if the encoding is at fault. */
MUST_USE bool decoder_finish(Decoder *decoder);
