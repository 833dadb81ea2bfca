#include "api/embedded/assets.h"

#include <stdio.h>

Bytes source_file(const char *path) {
    for (size_t i = 0; i < sources_count; i++) {
        if (strcmp(sources[i].path, path) == 0) {
            return asset_bytes(&sources[i]);
        }
    }
    return bytes_of("");
}

Bytes problem_file(const char *problem, const char *name) {
    char path[128];
    snprintf(path, sizeof path, "solvers/%s/%s", problem, name);
    return source_file(path);
}
