/* Files as the subcommands read and write them. The path "-" or NULL means standard input. Each
 * function that fails fills the fault. */
#pragma once

#include <stdio.h>

#include "api/builtin/checker.h"
#include "api/read/builder.h"
#include "api/write/document.h"

/* Writes the file to the sink, for as long as the sink wants more. */
MUST_USE bool read_file_to(const char *path, Sink *sink, Fault *fault);

/* Reads a problem's input and starts its solver. The fault's detail names the file and the line. */
MUST_USE bool read_input(const char *path, ReadOptions options, Memory *memory, Solver *solver,
                         Fault *fault);

/* Compares an output with the solver's answer. */
MUST_USE bool read_output(const char *path, const Solver *solver, CheckDepth depth,
                          Judgement *judgement, Fault *fault);

/* Writes all of the stream, and flushes the file. If the stream is NULL, because it could not be
 * made, the function fails and leaves the fault as it is. */
bool write_stream(Stream *stream, FILE *file, Fault *fault);

/* Prints a document, which it takes over and which may be NULL. */
MUST_USE bool print_document(json_t *document, Fault *fault);
