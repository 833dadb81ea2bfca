#include "runner/string_pool.h"

#include <argz.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "solvers/core/memory.h"

void exit_for_lack_of_memory(void) {
    fputs("solverd: the machine has no memory left\n", stderr);
    exit(2);
}

void *pool_take(size_t count, size_t size) {
    static Memory pool;
    void *room = memory_take(&pool, count, size, &(Fault){0});
    if (!room) {
        exit_for_lack_of_memory();
    }
    return room;
}

char *string_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = pool_take(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *string_of(Bytes bytes) {
    char *text = pool_take(bytes.size + 1, 1);
    return bytes.size > 0 ? memcpy(text, bytes.data, bytes.size) : text;
}

void list_add_all(StringList *list, const char *const *strings) {
    for (; *strings; strings++) {
        if (argz_add(&list->argz, &list->size, *strings) != 0) {
            exit_for_lack_of_memory();
        }
    }
}

Bytes list_keep(StringList *list) {
    Bytes kept = {string_of((Bytes){list->argz, list->size}), list->size};
    free(list->argz);
    *list = (StringList){0};
    return kept;
}

char **list_vector(const StringList *list) {
    size_t count = argz_count(list->argz, list->size);
    char **vector = pool_take(count + 1, sizeof *vector);
    argz_extract(list->argz, list->size, vector);
    return vector;
}
