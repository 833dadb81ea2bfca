#include "api/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>

/* A chain of chunks never copies and never holds much more than it needs. The first chunks are
 * small, and the rest large enough for malloc to return them to the system when freed. */
enum { SMALL_CHUNK = 16 * 1024, SMALL_CHUNKS = 4, LARGE_CHUNK = 256 * 1024 };

struct Chunk {
    Chunk *next;
    size_t size, capacity;
    char data[];
};

static Bytes next_chunk(Stream *stream) {
    Buffer *buffer = CONTAINER_OF(stream, Buffer, stream);
    const Chunk *chunk = buffer->first;
    buffer->first = chunk ? chunk->next : NULL;
    stream->done = !buffer->first;
    return chunk ? (Bytes){chunk->data, chunk->size} : bytes_of("");
}

Buffer *buffer_create(Memory *memory, Fault *fault) {
    Buffer *buffer = memory_take(memory, 1, sizeof *buffer, fault);
    if (buffer) {
        *buffer = (Buffer){.stream = {.next = next_chunk}, .memory = memory, .fault = fault};
    }
    return buffer;
}

size_t buffer_cost(size_t bytes) {
    return sizeof(Buffer) + SMALL_CHUNKS * (sizeof(Chunk) + SMALL_CHUNK) +
           (bytes / LARGE_CHUNK + 1) * (sizeof(Chunk) + LARGE_CHUNK);
}

void buffer_add(Buffer *buffer, Bytes bytes) {
    while (bytes.size > 0 && !buffer->failed) {
        Chunk *chunk = buffer->last;
        if (!chunk || chunk->size == chunk->capacity) {
            size_t capacity = buffer->chunks++ < SMALL_CHUNKS ? SMALL_CHUNK : LARGE_CHUNK;
            chunk =
                memory_enlarge(buffer->memory, NULL, 1, sizeof *chunk + capacity, buffer->fault);
            if (!chunk) {
                buffer->failed = true;
                return;
            }
            *chunk = (Chunk){.capacity = capacity};
            *(buffer->last ? &buffer->last->next : &buffer->first) = chunk;
            buffer->last = chunk;
        }
        size_t count = size_min(bytes.size, chunk->capacity - chunk->size);
        memcpy(chunk->data + chunk->size, bytes.data, count);
        chunk->size += count;
        buffer->stream.length += count;
        bytes = bytes_after(bytes, count);
    }
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    buffer_add(buffer, bytes_of(line));
}

bool buffer_drain(Buffer *buffer, Sink *sink, bool *wanted) {
    *wanted = true;
    while (buffer->first && !buffer->failed) {
        Chunk *chunk = buffer->first;
        *wanted = *wanted && sink_write(sink, (Bytes){chunk->data, chunk->size});
        buffer->first = chunk->next;
        buffer->failed = !memory_enlarge(buffer->memory, chunk, 1, 1, buffer->fault);
    }
    return !buffer->failed;
}

bool stream_gather(Stream *stream, Memory *memory, Bytes *whole, Fault *fault) {
    if (!stream) {
        return false;
    }
    char *data = NULL;
    for (*whole = bytes_of(""); !stream->done;) {
        Bytes piece = stream->next(stream);
        if (!(data = memory_enlarge(memory, data, whole->size + piece.size + 1, 1, fault))) {
            return false;
        }
        memcpy(data + whole->size, piece.data, piece.size);
        *whole = (Bytes){data, whole->size + piece.size};
    }
    return true;
}
