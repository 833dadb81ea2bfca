/* The files built into the executable: openapi.yaml and the playground. api/embed.cmake writes the
 * definitions. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *path;
    const char *content_type;
    const unsigned char *data;
    size_t size;
} Asset;

extern const Asset assets[];
extern const size_t asset_count;
