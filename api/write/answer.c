#include "api/write/answer.h"

#include "api/base/number.h"

enum {
    PIECE = 16 * 1024,
    NEARLY_FULL = SMALLEST_FILL / 2, /* a piece ends when no more than this much room is left */
};

typedef struct {
    Stream stream;
    Solver solver;
    Format format;
    bool started;
    const int64_t *values; /* pulled and not yet written */
    size_t count;
    char text[PIECE + 1];
} AnswerWriter;

/* Puts a separator in front of each value, and the closing character after the last. */
static size_t fill(Stream *stream, char *buffer, size_t room) {
    AnswerWriter *writer = CONTAINER_OF(stream, AnswerWriter, stream);
    const Solver *solver = &writer->solver;
    bool json = writer->format == FORMAT_JSON;
    Bytes separator = {json ? "," : &solver->problem->separator, 1};
    char *at = buffer;
    const char *closing = buffer + room - 1;
    while (closing - at > NEARLY_FULL && !stream->done) {
        if (writer->count == 0) {
            writer->count = solver_next(solver, &writer->values);
            stream->done = writer->count == 0;
            continue;
        }
        size_t count = size_min(writer->count, (size_t)(closing - at) / LIST_WRITE_SPAN);
        at = number_write_list(at, writer->values, count, separator);
        writer->values += count;
        writer->count -= count;
    }
    if (stream->done) {
        *at++ = json ? ']' : '\n';
    }
    return (size_t)(at - buffer);
}

static Bytes next_piece(Stream *stream) {
    AnswerWriter *writer = CONTAINER_OF(stream, AnswerWriter, stream);
    Bytes piece = {writer->text, fill(stream, writer->text, sizeof writer->text)};
    if (writer->started) {
        return piece;
    }
    writer->started = true;
    bool json = writer->format == FORMAT_JSON;
    if (piece.size == 1) { /* there are no values */
        return bytes_of(json ? "[]" : "");
    }
    /* The very first separator becomes the opening bracket, or is dropped. */
    writer->text[0] = '[';
    return json ? piece : bytes_after(piece, 1);
}

Stream *answer_stream(const Solver *solver, Format format, Memory *memory, Fault *fault) {
    AnswerWriter *writer = memory_enlarge(memory, NULL, 1, sizeof *writer, fault);
    if (!writer) {
        return NULL;
    }
    memset(writer, 0, offsetof(AnswerWriter, text));
    writer->stream = (Stream){.next = next_piece, .fill = fill};
    writer->solver = *solver;
    writer->format = format;
    return &writer->stream;
}
