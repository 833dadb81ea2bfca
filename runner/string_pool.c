#include "runner/string_pool.h"

#include <argz.h>
#include <obstack.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* The macros of obstack.h mix int and size_t. */
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"

#define obstack_chunk_alloc malloc
#define obstack_chunk_free free

void exit_for_lack_of_memory(void) {
    fputs("solverd: the machine has no memory left\n", stderr);
    exit(2);
}

static struct obstack *pool(void) {
    static struct obstack strings;
    if (!strings.chunk) {
        obstack_alloc_failed_handler = exit_for_lack_of_memory;
        obstack_init(&strings);
    }
    return &strings;
}

char *string_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    obstack_vprintf(pool(), format, arguments);
    va_end(arguments);
    obstack_1grow(pool(), '\0');
    return obstack_finish(pool());
}

char *string_of(Bytes bytes) {
    return obstack_copy0(pool(), bytes.data, bytes.size);
}

void list_add_all(StringList *list, const char *const *strings) {
    for (; *strings; strings++) {
        if (argz_add(&list->argz, &list->size, *strings) != 0) {
            exit_for_lack_of_memory();
        }
    }
}

Bytes list_keep(StringList *list) {
    Bytes kept = {string_of((Bytes){list->argz ? list->argz : "", list->size}), list->size};
    free(list->argz);
    *list = (StringList){0};
    return kept;
}

char **list_vector(const StringList *list) {
    size_t count = argz_count(list->argz, list->size);
    char **vector = obstack_alloc(pool(), (count + 1) * sizeof *vector);
    argz_extract(list->argz, list->size, vector);
    return vector;
}
