/* Reads a problem's file in pieces, as the same text however the file was saved. */
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "api/base/checksum.h"
#include "api/read/decoder.h"
#include "cli/problem/files.h"
#include "runner/memory_file.h"

enum { PIECE = 64 * 1024, LARGEST_SMALL_FILE = 16 * 1024 * 1024 };

typedef struct FileStream {
    Stream stream;
    ProblemFiles *files;
    const ProblemFile *file;
    Fault *fault;
    int descriptor;
    bool has_started, is_binary;
    Decoder decoder;
    Sink lines; /* takes what the decoder makes */
    char last;  /* of the decoded text so far */
    size_t size;
    char raw[PIECE], text[2 * PIECE]; /* UTF-16 grows by half when it becomes UTF-8 */
} FileStream;

/* Turns CRLF, and a CR by itself, into LF. */
static bool add_lines(Sink *sink, Bytes bytes) {
    FileStream *stream = CONTAINER_OF(sink, FileStream, lines);
    while (bytes.size > 0) {
        bytes = bytes_after(bytes, stream->last == '\r' && bytes.data[0] == '\n');
        const char *end = memchr(bytes.data, '\r', bytes.size);
        Bytes run = bytes_first(bytes, end ? (size_t)(end - bytes.data) + 1 : bytes.size);
        memcpy(stream->text + stream->size, run.data, run.size);
        stream->size += run.size;
        stream->last = (char)(run.size > 0 ? run.data[run.size - 1] : '\n');
        if (end) {
            stream->text[stream->size - 1] = '\n';
        }
        bytes = bytes_after(bytes, run.size);
    }
    return true;
}

static Bytes fail(FileStream *stream, const char *why) {
    stream->stream.done = true;
    fault_set(stream->fault, FAULT_FILE, "cannot read a file of the problem: %s", why);
    return bytes_of("");
}

static Bytes read_piece(FileStream *stream) {
    ZipReader *zip = &stream->files->zip;
    Bytes piece = {stream->raw, 0};
    if (zip->zip) {
        Fault fault = {0};
        bool read =
            (stream->has_started || zip_seek(zip, stream->file->place, &fault)) &&
            zip_read_piece(zip, !stream->has_started, stream->raw, PIECE, &piece.size, &fault);
        return read ? piece : fail(stream, "the zip is damaged, or needs a password");
    }
    if (!stream->has_started) {
        stream->descriptor = open(stream->file->real, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
    }
    ssize_t size = stream->descriptor < 0 ? -1 : read(stream->descriptor, stream->raw, PIECE);
    return size < 0 ? fail(stream, strerror(errno)) : (Bytes){stream->raw, (size_t)size};
}

static Bytes next_piece(Stream *base) {
    FileStream *stream = CONTAINER_OF(base, FileStream, stream);
    Bytes piece = read_piece(stream);
    if (!stream->has_started) {
        stream->has_started = true;
        stream->is_binary = memchr(piece.data, '\0', piece.size) &&
                            !bytes_start_with(piece, "\xff\xfe") &&
                            !bytes_start_with(piece, "\xfe\xff");
    }
    base->done = piece.size == 0;
    if (stream->is_binary) {
        return piece;
    }
    stream->size = 0;
    sink_write(&stream->decoder.sink, piece);
    if (base->done && !decoder_finish(&stream->decoder)) {
        return fail(stream, "it starts like UTF-16, but is not. Save it as UTF-8");
    }
    if (base->done && stream->last != '\n' && stream->last != '\r') {
        add_lines(&stream->lines, bytes_of("\n"));
    }
    return (Bytes){stream->text, stream->size};
}

Stream *file_stream(ProblemFiles *files, const ProblemFile *file, Fault *fault) {
    if (files->stream) {
        close_if_open(&files->stream->descriptor);
    } else {
        files->stream = pool_take(1, sizeof(FileStream));
    }
    FileStream *stream = files->stream;
    stream->stream = (Stream){next_piece};
    stream->files = files;
    stream->file = file;
    stream->fault = fault;
    stream->descriptor = -1;
    stream->has_started = false;
    stream->lines = (Sink){add_lines};
    stream->last = '\n';
    decoder_start(&stream->decoder, &stream->lines, NULL);
    return &stream->stream;
}

static bool name_the_file(const ProblemFiles *files, const ProblemFile *file) {
    return files->fault->kind == FAULT_NONE ||
           refuse_file(files, file->path, 0, "%s", files->fault->detail);
}

Bytes read_small_file(ProblemFiles *files, ProblemFile *file) {
    if (file->size > LARGEST_SMALL_FILE) {
        file->flaw = "such a file may have 16 MiB";
    }
    if (!use_file(files, file)) {
        return (Bytes){0};
    }
    size_t room = 2 * file->size + 1;
    char *text = pool_take(room + 1, 1);
    size_t size = 0;
    for (Stream *stream = file_stream(files, file, files->fault); !stream->done;) {
        Bytes piece = bytes_first(stream->next(stream), room - size);
        memcpy(text + size, piece.data, piece.size);
        size += piece.size;
    }
    return (Bytes){name_the_file(files, file) ? text : NULL, size};
}

uint32_t checksum_of_dates(const ProblemFiles *files) {
    uint32_t checksum = 0;
    for (const ProblemFile *file = files->list; file < files->list + files->count; file++) {
        const int64_t facts[] = {(int64_t)file->size, file->changed};
        if (file->is_used) {
            checksum = checksum_add(checksum, bytes_of(file->path));
            checksum = checksum_add(checksum, (Bytes){(const char *)facts, sizeof facts});
        }
    }
    return checksum;
}

bool checksum_of_texts(ProblemFiles *files, uint32_t *checksum) {
    *checksum = 0;
    for (const ProblemFile *file = files->list; file < files->list + files->count; file++) {
        if (!file->is_used) {
            continue;
        }
        *checksum = checksum_add(*checksum, bytes_of(file->path));
        for (Stream *stream = file_stream(files, file, files->fault); !stream->done;) {
            *checksum = checksum_add(*checksum, stream->next(stream));
        }
        if (!name_the_file(files, file)) {
            return false;
        }
    }
    return true;
}
