/* Files that live in memory and have no name, so nothing is left of them however solverd ends. Each
 * function returns -1 or false with errno set if it fails. */
#pragma once

#include "api/base/bytes.h"

int memory_file_create(Bytes content);
int memory_file_of_stream(Stream *stream);

/* Another descriptor of the same file, read-only and with a position of its own. */
int memory_file_reopen(int file);

/* Writes the file from its start to the sink, for as long as the sink wants more. */
MUST_USE bool memory_file_read(int file, Sink *sink);

/* The whole content of any file. `data` is NULL if the file is empty or cannot be mapped. */
Bytes file_map(int file);
void file_unmap(Bytes content);

bool write_all(int file, Bytes bytes);

/* Does nothing if the descriptor is -1, and sets it to -1 otherwise. errno is kept. */
void close_if_open(int *descriptor);
