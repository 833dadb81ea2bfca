/* Files as the subcommands read and write them. The path "-" or NULL is standard input. */
#pragma once

#include <stdio.h>

#include "api/base/message.h"
#include "api/grading/checker.h"
#include "api/read/builder.h"
#include "api/write/document.h"

/* Only READ_FAULT says anything about the input. */
typedef enum { READ_OK, READ_FAULT, READ_UNREADABLE, READ_OUT_OF_MEMORY } ReadResult;

/* Writes the file to the sink, for as long as that wants more. False, with `why`, if it cannot be
 * read. */
MUST_USE bool read_file_to(const char *path, Sink *sink, Message *why);

typedef struct {
    Sink sink;
    size_t size;
    char text[LONGEST_SOURCE + 1];
} SourceFile;

/* False, with `why`, if it cannot be read or is too long. */
MUST_USE bool read_source_file(const char *path, SourceFile *file, Message *why);

/* Reads and accepts a problem's input. Unless that succeeds, `why` says what is wrong and where. */
MUST_USE ReadResult read_input(const char *path, ReadOptions options, Memory *memory,
                               Solver *solver, Message *why);

/* Compares an output with the job's answer. False, with `why`, if it cannot be read. */
MUST_USE bool read_output(const char *path, const Solver *solver, Verdict *verdict, Message *why);

/* Writes all of the stream and flushes. False, after one line on stderr, if that fails. */
MUST_USE bool write_stream(Stream *stream, FILE *file);

/* Writes the stream to standard output, or reports the fault if it is NULL. Returns the exit code.
 */
int print_stream(Stream *stream, const Fault *fault);

/* Takes over the document, which may be NULL. False, after one line on stderr, if that fails. */
MUST_USE bool print_document(json_t *document);
