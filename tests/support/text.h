/* Strings for tests. Each lives until texts_free or the end of the process. */
#pragma once

#include <stdio.h>

#include "api/base/bytes.h"
#include "solvers/core/fault.h"

/* Always followed by a NUL. Start it zeroed. */
typedef struct {
    char *data;
    size_t size, capacity;
} Text;

void text_add(Text *text, Bytes bytes);
void text_print(Text *text, const char *format, ...) PRINTF_LIKE(2);
Bytes text_bytes(Text text);

const char *format(const char *pattern, ...) PRINTF_LIKE(1);
const char *repeated(const char *piece, size_t times);
const char *replaced(const char *text, const char *old, const char *new);
Text read_open_file(FILE *file);
Text read_stream(Stream *stream);
Text read_file(const char *path);

/* A file under tests/cases. */
const char *fixture(const char *name);

/* The JSON array with the values of a contest's output. */
const char *as_array(const char *output);

void texts_free(void);

/* Reads an integer and moves past it. */
int next_int(const char **text);

#define FNV_START UINT64_C(0xcbf29ce484222325)

/* Continues an FNV-1a hash. */
uint64_t fnv_hash(uint64_t hash, const char *text);

/* With a byte order mark. */
Bytes in_utf16(const char *ascii, bool big_endian);

Bytes gzipped(Bytes bytes);
