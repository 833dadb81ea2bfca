#include "cli/files.h"

#include <errno.h>

#include "api/base/quote.h"
#include "api/read/input.h"
#include "cli/arguments.h"

static bool is_standard_input(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static Quoted name_of(const char *path) {
    if (is_standard_input(path)) {
        return escape(bytes_of("standard input"));
    }
    /* Of a long path, the end says the most. */
    Bytes name = bytes_of(path);
    return escape(name.size > 72 && strrchr(path, '/') ? bytes_of(strrchr(path, '/') + 1) : name);
}

bool read_file_to(const char *path, Sink *sink, Message *why) {
    FILE *file = is_standard_input(path) ? stdin : fopen(path, "rb");
    char buffer[128 * 1024];
    size_t size = 0;
    while (file && (size = fread(buffer, 1, sizeof buffer, file)) > 0 &&
           sink->write(sink, (Bytes){buffer, size})) {
    }
    bool read = file && !ferror(file);
    if (!read) {
        message_set(why, "cannot read %s: %s", name_of(path).text, strerror(errno));
    }
    if (file && file != stdin) {
        fclose(file);
    }
    return read;
}

static bool add_source(Sink *sink, Bytes bytes) {
    SourceFile *file = CONTAINER_OF(sink, SourceFile, sink);
    bytes = bytes_first(bytes, sizeof file->text - file->size);
    memcpy(file->text + file->size, bytes.data, bytes.size);
    file->size += bytes.size;
    return file->size < sizeof file->text;
}

bool read_source_file(const char *path, SourceFile *file, Message *why) {
    file->sink.write = add_source;
    file->size = 0;
    return read_file_to(path, &file->sink, why) &&
           (file->size <= LONGEST_SOURCE ||
            message_set(why, "the source is over the limit of %d KiB", LONGEST_SOURCE / 1024));
}

ReadResult read_input(const char *path, ReadOptions options, Memory *memory, Solver *solver,
                      Message *why) {
    Fault fault = {0};
    options.max_length = ANY_LENGTH;
    Input *input = input_open(&options, memory, &fault);
    if (input && !read_file_to(path, input_sink(input), why)) {
        return READ_UNREADABLE;
    }
    if (input && input_finish(input, solver)) {
        return READ_OK;
    }
    char line[32] = "";
    if (fault.line > 0) {
        snprintf(line, sizeof line, ", line %zu", fault.line);
    }
    bool points = fault.line == 0 && fault.pointer[0];
    message_set(why, "%s%s%s%s: %s", name_of(path).text, line, points ? ", at " : "",
                points ? escape(bytes_of(fault.pointer)).text : "", fault.detail);
    return fault_is_ours(&fault) ? READ_OUT_OF_MEMORY : READ_FAULT;
}

bool read_output(const char *path, const Solver *solver, Verdict *verdict, Message *why) {
    Checker checker;
    checker_start(&checker, solver);
    if (!read_file_to(path, checker_sink(&checker), why)) {
        return false;
    }
    *verdict = *checker_finish(&checker);
    return true;
}

bool write_stream(Stream *stream, FILE *file) {
    while (!stream->done && !ferror(file)) {
        Bytes piece = stream->next(stream);
        fwrite(piece.data, 1, piece.size, file);
    }
    bool written = (fflush(file) == 0 && !ferror(file)) ||
                   complain("cannot write the output: %s", strerror(errno));
    clearerr(file); /* it has been reported */
    return written;
}

int print_stream(Stream *stream, const Fault *fault) {
    if (!stream) {
        complain("%s", fault->detail);
        return fault->kind == FAULT_BAD_PARAMETER || fault_is_ours(fault) ? EXIT_USAGE : EXIT_BAD;
    }
    return write_stream(stream, stdout) ? EXIT_OK : EXIT_USAGE;
}

bool print_document(json_t *document) {
    Memory memory = {0};
    Fault fault = {0};
    int code = print_stream(document_stream(document, &memory, &fault), &fault);
    memory_release(&memory);
    return code == EXIT_OK;
}
