/* Spreadsheets as CSV files, read and written with libcsv. */
#pragma once

#include <stdio.h>

#include "api/base/bytes.h"
#include "solvers/core/memory.h"

typedef struct {
    const char **cells;
    size_t count;
} Row;

typedef struct {
    Row *rows; /* without the empty ones */
    size_t count;
} Sheet;

/* Reads a sheet in UTF-8, or in UTF-16 with a byte order mark. The cells may be separated by
 * commas, semicolons or tabs. The sheet lives in `memory`. Returns false with the fault filled. */
MUST_USE bool sheet_read(const char *path, Memory *memory, Sheet *sheet, Fault *fault);

/* The result is "" past the end of the row. */
static inline const char *cell_at(const Row *row, size_t column) {
    return column < row->count ? row->cells[column] : "";
}

/* Whether a spreadsheet would take the cell for a formula, even in quotes. */
bool is_like_a_formula(const char *text);

/* Writes a cell in quotes. A cell that is like a formula gets an apostrophe in front, which keeps
 * it text. */
void write_text_cell(FILE *file, const char *text);
