/* Bytes gathered in a request's Memory, then read back once as a Stream. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/memory.h"

typedef struct Chunk Chunk;

typedef struct {
    Stream stream;
    Memory *memory;
    Fault *fault;
    bool failed; /* memory ran out and the fault says so; later additions do nothing */
    Chunk *first, *last;
    size_t chunks;
} Buffer;

/* NULL with the fault filled if memory runs out. */
Buffer *buffer_create(Memory *memory, Fault *fault);

/* The most memory that a buffer of this many bytes takes. */
size_t buffer_cost(size_t bytes);

void buffer_add(Buffer *buffer, Bytes bytes);

/* For up to 1,023 characters. */
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* What has been added, or NULL with the fault filled if memory ran out. `buffer` may be NULL. */
static inline Stream *buffer_stream(Buffer *buffer) {
    return buffer && !buffer->failed ? &buffer->stream : NULL;
}

/* Sets `whole` to all of a stream's bytes, which live in `memory`. If `stream` is NULL, because it
 * could not be made, this returns false and leaves the fault as it is. */
MUST_USE bool stream_gather(Stream *stream, Memory *memory, Bytes *whole, Fault *fault);

/* In place of reading it as a Stream: writes it to the sink, and gives back nearly all of its
 * memory. Sets `wanted` to whether the sink wants more. False, with the fault filled, if memory
 * runs out. */
MUST_USE bool buffer_drain(Buffer *buffer, Sink *sink, bool *wanted);
