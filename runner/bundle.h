/* A bundle is a list of named contents in one file. A bundle takes a submission to its worker, a
 * mark back, and a program's files into the sandbox. Each item is its name, a NUL, its size in
 * decimal, a NUL and its content, so a shell can write a bundle too. The functions that return a
 * bool set errno if they fail. */
#pragma once

#include "api/base/bytes.h"

/* Writes an item at the file's position. */
MUST_USE bool bundle_add(int file, const char *name, Bytes content);

/* For a bundle's last item, whose content was written after bundle_add: records the content's size,
 * given where the item starts. */
MUST_USE bool bundle_end_item(int file, size_t start, const char *name);

/* Writes an item with all of a stream's bytes. */
MUST_USE bool bundle_add_stream(int file, const char *name, Stream *content);

/* Takes the next item from a bundle's bytes. Returns false at the end, or if the item is cut short.
 */
MUST_USE bool bundle_next(Bytes *rest, const char **name, Bytes *content);

/* Writes each item as a read-only file, under the current folder. */
MUST_USE bool bundle_unpack(int file);
