/* Writes a zip file, an entry at a time and in bounded memory. The same entries give the same
 * bytes: nothing of the clock or the user goes in. Each function returns false with errno set if it
 * fails. */
#pragma once

#include <stdio.h>

#include "api/base/bytes.h"
#include "solvers/core/memory.h"

typedef struct Zip Zip;

/* The file must be empty and seekable. Everything lives in `memory`, until zip_release. */
Zip *zip_open(FILE *file, Memory *memory);

MUST_USE bool zip_begin_entry(Zip *zip, const char *name);
MUST_USE bool zip_write(Zip *zip, Bytes bytes);
MUST_USE bool zip_end_entry(Zip *zip);

/* Writes the table of contents. */
MUST_USE bool zip_finish(Zip *zip);

/* Frees what zlib holds. */
void zip_release(Zip *zip);
