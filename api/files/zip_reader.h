/* Reads a zip with minizip. Nothing is ever unpacked to disk. */
#pragma once

#include <limits.h>
#include <stdio.h>

#include "solvers/core/fault.h"

/* Where an entry stands in its zip. */
typedef struct {
    uint64_t offset, index;
} ZipPlace;

typedef struct {
    void *zip;        /* minizip's */
    const char *name; /* of the zip, for messages */
    uint64_t count;   /* of its entries */
    /* The current entry: */
    char path[PATH_MAX]; /* with forward slashes; a folder's path ends with one */
    uint64_t size;
    bool is_link, is_encrypted;
    ZipPlace place;
} ZipReader;

/* Each function that fails fills the fault, with the kind FAULT_INVALID_ZIP. */

/* Takes over the file, which may be NULL with errno set. Close the reader if this succeeds. */
MUST_USE bool zip_open(ZipReader *reader, FILE *file, const char *name, Fault *fault);
void zip_close(ZipReader *reader);

/* Moves to the entry with this index. The indexes must come in order, from 0. */
MUST_USE bool zip_next(ZipReader *reader, uint64_t index, Fault *fault);

/* Moves back to an entry that has been visited. */
MUST_USE bool zip_seek(ZipReader *reader, ZipPlace place, Fault *fault);

/* Unpacks up to `room_size` further bytes of the current entry, and sets `size` to their count.
 * Call it until `size` is 0, which also checks the checksum. `at_start` is true for the first call.
 */
MUST_USE bool zip_read_piece(ZipReader *reader, bool at_start, char *room, size_t room_size,
                             size_t *size, Fault *fault);

/* Unpacks exactly the current entry's `size` bytes, and checks their checksum. */
MUST_USE bool zip_read(ZipReader *reader, char *room, Fault *fault);
