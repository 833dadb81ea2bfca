#include "api/write/answer.h"

#include "api/base/number.h"

enum { PIECE = 16 * 1024 };

typedef struct {
    Source source;
    Job job;
    Format format;
    bool started;
    const int64_t *values; /* pulled and not yet written */
    size_t count;
    char text[PIECE + 2];
} AnswerWriter;

static Bytes next_piece(Source *source) {
    AnswerWriter *writer = CONTAINER_OF(source, AnswerWriter, source);
    const Job *job = &writer->job;
    bool json = writer->format == FORMAT_JSON;
    char separator = job->problem->separator;
    if (json) {
        separator = ',';
    }
    char *start = writer->text;
    char *at = start;
    while (at < start + PIECE * 7 / 8 && !source->done) {
        if (writer->count == 0) {
            writer->count = job_next(job, &writer->values);
            source->done = writer->count == 0;
            continue;
        }
        size_t count = size_min(writer->count, (size_t)(start + PIECE - at) / LIST_WRITE_SPAN);
        at = number_write_list(at, writer->values, count, (Bytes){&separator, 1});
        writer->values += count;
        writer->count -= count;
    }
    /* The very first separator becomes the opening bracket, or is dropped. */
    if (!writer->started && at == start) {
        return bytes_of(json ? "[]" : "");
    }
    if (!writer->started) {
        writer->started = true;
        *start = '[';
        start += !json;
    }
    if (source->done) {
        *at++ = json ? ']' : '\n';
    }
    return (Bytes){start, (size_t)(at - start)};
}

Source *answer_source(const Job *job, Format format, Memory *memory, Fault *fault) {
    AnswerWriter *writer = memory_enlarge(memory, NULL, 1, sizeof *writer, fault);
    if (!writer) {
        return NULL;
    }
    memset(writer, 0, offsetof(AnswerWriter, text));
    writer->source.next = next_piece;
    writer->job = *job;
    writer->format = format;
    return &writer->source;
}
