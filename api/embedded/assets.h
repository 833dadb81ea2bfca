/* The files built into the executable. api/embedded/embed.cmake writes the definitions. */
#pragma once

#include "api/base/bytes.h"

typedef struct {
    const char *path;
    const char *content_type;
    const unsigned char *data;
    size_t size;
} Asset;

/* What the server serves as it is, by its URL: openapi.yaml and the playground. */
extern const Asset assets[];
extern const size_t assets_count;

/* What goes into statements and packages, by its path in the project: the folders solvers/ and
 * cli/export/programs/. Beside each statement.md are statement.html and statement.tex. */
extern const Asset sources[];
extern const size_t sources_count;

/* One file: the program that is built from runner/supervisor/. */
extern const Asset supervisor_executable[];

static inline Bytes asset_bytes(const Asset *asset) {
    return (Bytes){(const char *)asset->data, asset->size};
}

/* One of `sources`, by its path or by its name in a problem's folder. Empty if there is none. */
Bytes source_file(const char *path);
Bytes problem_file(const char *problem, const char *name);
