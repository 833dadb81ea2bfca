#include "api/read/gunzip.h"

#define ZLIB_CONST
#include <zlib.h>

/* Adding 16 to the window's bits asks zlib for the gzip format. */
enum { GZIP_FORMAT = MAX_WBITS + 16, PIECE = 32 * 1024, ZLIB_BYTES = 48 * 1024 };

typedef enum { IN_MEMBER, BETWEEN_MEMBERS, NOT_WANTED, FAILED } GunzipState;

struct Gunzip {
    Sink sink;
    Sink *next;
    const Memory *memory;
    Fault *fault;
    BodyLimit limit;
    size_t length;
    GunzipState state;
    z_stream stream;
    size_t zlib_used;
    _Alignas(max_align_t) char zlib_room[ZLIB_BYTES];
    char piece[PIECE];
};

/* zlib allocates its state and a 32 KiB window. The room for both is set aside from the start. So
 * the reader of the unpacked bytes can tell the Memory how much it expects, and need not know about
 * zlib. */
static void *give_to_zlib(void *context, uInt count, uInt size) {
    Gunzip *gunzip = context;
    size_t alignment = _Alignof(max_align_t);
    size_t bytes = ((size_t)count * size + alignment - 1) / alignment * alignment;
    if (bytes > ZLIB_BYTES - gunzip->zlib_used) {
        return NULL;
    }
    gunzip->zlib_used += bytes;
    return gunzip->zlib_room + gunzip->zlib_used - bytes;
}

static void free_nothing(void *context, void *block) {
    (void)context;
    (void)block;
}

static GunzipState inflate_piece(Gunzip *gunzip) {
    z_stream *stream = &gunzip->stream;
    /* A gzip file may be several, end to end. */
    if (gunzip->state == BETWEEN_MEMBERS) {
        inflateReset(stream);
    }
    stream->next_out = (Bytef *)gunzip->piece;
    stream->avail_out = PIECE;
    int status = inflate(stream, Z_NO_FLUSH);
    Bytes piece = {gunzip->piece, PIECE - stream->avail_out};
    gunzip->length += piece.size;
    if (status == Z_MEM_ERROR) {
        out_of_memory(gunzip->fault);
    } else if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
        fault_set(gunzip->fault, FAULT_INVALID_GZIP,
                  "Content-Encoding is gzip, but the body cannot be inflated: %s",
                  stream->msg ? stream->msg : zError(status));
    } else if (gunzip->length > gunzip->limit.bytes) {
        fault_set(gunzip->fault, FAULT_BODY_TOO_LARGE,
                  "inflated, the body is over this server's limit of %zu bytes (%s)",
                  gunzip->limit.bytes, gunzip->limit.origin);
    } else if (work_is_wanted(gunzip->memory, gunzip->fault)) {
        return !sink_write(gunzip->next, piece) ? NOT_WANTED
               : status == Z_STREAM_END         ? BETWEEN_MEMBERS
                                                : IN_MEMBER;
    }
    return FAILED;
}

static bool is_going(const Gunzip *gunzip) {
    return gunzip->state == IN_MEMBER || gunzip->state == BETWEEN_MEMBERS;
}

static bool take_bytes(Sink *sink, Bytes bytes) {
    Gunzip *gunzip = CONTAINER_OF(sink, Gunzip, sink);
    z_stream *stream = &gunzip->stream;
    /* A piece that zlib has filled may have more behind it, even with no input left. */
    while (is_going(gunzip) &&
           (bytes.size > 0 || (gunzip->state == IN_MEMBER && stream->avail_out == 0))) {
        Bytes given = bytes_first(bytes, PIECE);
        stream->next_in = (const Bytef *)given.data;
        stream->avail_in = (uInt)given.size;
        gunzip->state = inflate_piece(gunzip);
        bytes = bytes_after(bytes, given.size - stream->avail_in);
    }
    return is_going(gunzip);
}

Gunzip *gunzip_open(Sink *next, BodyLimit limit, Memory *memory, Fault *fault) {
    Gunzip *gunzip = memory_take(memory, 1, sizeof *gunzip, fault);
    if (!gunzip) {
        return NULL;
    }
    gunzip->sink.write = take_bytes;
    gunzip->next = next;
    gunzip->memory = memory;
    gunzip->fault = fault;
    gunzip->limit = limit;
    gunzip->stream = (z_stream){.zalloc = give_to_zlib, .zfree = free_nothing, .opaque = gunzip};
    return inflateInit2(&gunzip->stream, GZIP_FORMAT) == Z_OK ? gunzip : out_of_memory(fault);
}

Sink *gunzip_sink(Gunzip *gunzip) {
    return &gunzip->sink;
}

bool gunzip_finish(Gunzip *gunzip) {
    if (gunzip->state == IN_MEMBER) {
        return fault_set(gunzip->fault, FAULT_INVALID_GZIP,
                         "the gzip stream is cut short, after %zu inflated bytes", gunzip->length);
    }
    return gunzip->state != FAILED;
}
