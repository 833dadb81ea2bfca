#include "cli/files.h"

#include <errno.h>

#include "api/base/message.h"
#include "api/base/quote.h"
#include "api/read/input.h"
#include "cli/progress.h"

static bool is_standard_input(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static Quoted name_of(const char *path) {
    if (is_standard_input(path)) {
        return escape(bytes_of("standard input"));
    }
    /* The end of a long path says the most. */
    return escape(bytes_of(strlen(path) > 72 ? basename(path) : path));
}

bool read_file_to(const char *path, Sink *sink, Fault *fault) {
    FILE *file = is_standard_input(path) ? stdin : fopen(path, "rbe");
    char buffer[128 * 1024];
    size_t size = 0;
    while (file && (size = fread(buffer, 1, sizeof buffer, file)) > 0 &&
           sink->write(sink, (Bytes){buffer, size})) {
    }
    bool read = file && !ferror(file);
    if (!read) {
        fault_set(fault, FAULT_FILE, "cannot read %s: %s", name_of(path).text, strerror(errno));
    }
    if (file && file != stdin) {
        fclose(file);
    }
    return read;
}

bool read_input(const char *path, ReadOptions options, Memory *memory, Solver *solver,
                Fault *fault) {
    options.max_length = ANY_LENGTH;
    Input *input = input_open(&options, memory, fault);
    if (input && !read_file_to(path, input_sink(input), fault)) {
        return false;
    }
    if (input && input_finish(input, solver)) {
        return true;
    }
    Message place = {""};
    if (fault->line > 0) {
        place = message(", line %zu", fault->line);
    } else if (fault->pointer[0]) {
        place = message(", at %s", escape(bytes_of(fault->pointer)).text);
    }
    return fault_set(fault, fault->kind, "%s%s: %s", name_of(path).text, place.text, fault->detail);
}

bool read_output(const char *path, const Solver *solver, CheckDepth depth, Judgement *judgement,
                 Fault *fault) {
    Checker checker;
    checker_start(&checker, solver, depth);
    if (!read_file_to(path, checker_sink(&checker), fault)) {
        return false;
    }
    *judgement = *checker_finish(&checker);
    return true;
}

bool write_stream(Stream *stream, FILE *file, Fault *fault) {
    progress_clear();
    while (stream && !stream->done && !ferror(file)) {
        Bytes piece = stream->next(stream);
        fwrite(piece.data, 1, piece.size, file);
    }
    if (stream && (fflush(file) != 0 || ferror(file))) {
        return fault_set(fault, FAULT_FILE, "cannot write the output: %s", strerror(errno));
    }
    return stream != NULL;
}

bool print_document(json_t *document, Fault *fault) {
    Memory memory = {0};
    bool printed = write_stream(document_stream(document, &memory, fault), stdout, fault);
    memory_release(&memory);
    return printed;
}
