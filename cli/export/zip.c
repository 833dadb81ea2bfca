/* The format is PKWARE's APPNOTE. A package is far below 4 GiB, so it needs no Zip64. */
#include "cli/export/zip.h"

#include <errno.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    LOCAL_HEADER = 0x04034b50,
    CENTRAL_HEADER = 0x02014b50,
    END_RECORD = 0x06054b50,
    VERSION = 20, /* 2.0, which has deflate */
    MADE_ON_UNIX = 3 << 8,
    FIRST_OF_JANUARY_2020 = (2020 - 1980) << 9 | 1 << 5 | 1,
    REGULAR_FILE = 0100644,
    /* Digits hardly shrink further at a higher level, which takes several times as long. */
    LEVEL = 1,
};

typedef struct Entry {
    struct Entry *next;
    uLong offset, crc, size, packed_size;
    char name[];
} Entry;

struct Zip {
    FILE *file;
    Memory *memory;
    z_stream stream;
    Entry *first, *last;
    size_t count;
    unsigned char piece[64 * 1024];
};

/* Errors are noticed later, by ferror. */
static void put(FILE *file, uint64_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        fputc((int)(value >> 8 * i & 0xff), file);
    }
}

/* The part that the two headers of an entry share. */
static void put_description(FILE *file, const Entry *entry) {
    put(file, VERSION, 2);
    put(file, 0, 2); /* flags */
    put(file, Z_DEFLATED, 2);
    put(file, 0, 2); /* midnight */
    put(file, FIRST_OF_JANUARY_2020, 2);
    put(file, entry->crc, 4);
    put(file, entry->packed_size, 4);
    put(file, entry->size, 4);
    put(file, strlen(entry->name), 2);
    put(file, 0, 2); /* the length of extra fields */
}

static bool put_local_header(FILE *file, const Entry *entry) {
    put(file, LOCAL_HEADER, 4);
    put_description(file, entry);
    fputs(entry->name, file);
    return !ferror(file);
}

Zip *zip_open(FILE *file, Memory *memory) {
    Fault fault;
    Zip *zip = memory_take(memory, 1, sizeof *zip, &fault);
    /* Negative window bits ask for the bare stream, with no zlib header. */
    if (!zip ||
        deflateInit2(&zip->stream, LEVEL, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
        errno = ENOMEM;
        return NULL;
    }
    zip->file = file;
    zip->memory = memory;
    return zip;
}

bool zip_begin_entry(Zip *zip, const char *name) {
    Fault fault;
    Entry *entry = memory_take(zip->memory, 1, sizeof *entry + strlen(name) + 1, &fault);
    if (!entry) {
        errno = ENOMEM;
        return false;
    }
    memcpy(entry->name, name, strlen(name));
    entry->offset = (uLong)ftello(zip->file);
    *(zip->last ? &zip->last->next : &zip->first) = entry;
    zip->last = entry;
    zip->count++;
    deflateReset(&zip->stream);
    return put_local_header(zip->file, entry);
}

static bool compress_input(Zip *zip, int flush) {
    do {
        zip->stream.next_out = zip->piece;
        zip->stream.avail_out = sizeof zip->piece;
        deflate(&zip->stream, flush);
        fwrite(zip->piece, 1, sizeof zip->piece - zip->stream.avail_out, zip->file);
    } while (zip->stream.avail_out == 0);
    return !ferror(zip->file);
}

bool zip_write(Zip *zip, Bytes bytes) {
    zip->stream.next_in = (const Bytef *)bytes.data;
    zip->stream.avail_in = (uInt)bytes.size;
    zip->last->crc = crc32(zip->last->crc, zip->stream.next_in, zip->stream.avail_in);
    return compress_input(zip, Z_NO_FLUSH);
}

/* The sizes are known only now, so go back and write the header again. */
bool zip_end_entry(Zip *zip) {
    Entry *entry = zip->last;
    if (!compress_input(zip, Z_FINISH)) {
        return false;
    }
    entry->size = zip->stream.total_in;
    entry->packed_size = zip->stream.total_out;
    if (entry->size >= UINT32_MAX || ftello(zip->file) >= INT32_MAX) {
        errno = EFBIG;
        return false;
    }
    return fseeko(zip->file, (off_t)entry->offset, SEEK_SET) == 0 &&
           put_local_header(zip->file, entry) && fseeko(zip->file, 0, SEEK_END) == 0;
}

bool zip_finish(Zip *zip) {
    FILE *file = zip->file;
    uint64_t start = (uint64_t)ftello(file);
    for (const Entry *entry = zip->first; entry; entry = entry->next) {
        put(file, CENTRAL_HEADER, 4);
        put(file, MADE_ON_UNIX | VERSION, 2);
        put_description(file, entry);
        put(file, 0, 6); /* the length of a comment, the disk, and internal attributes */
        put(file, (uint64_t)REGULAR_FILE << 16, 4);
        put(file, entry->offset, 4);
        fputs(entry->name, file);
    }
    uint64_t size = (uint64_t)ftello(file) - start;
    put(file, END_RECORD, 4);
    put(file, 0, 4);          /* this disk, and the one where the table starts */
    put(file, zip->count, 2); /* on this disk */
    put(file, zip->count, 2);
    put(file, size, 4);
    put(file, start, 4);
    put(file, 0, 2); /* the length of a comment */
    return !ferror(file);
}

void zip_release(Zip *zip) {
    deflateEnd(&zip->stream);
}
