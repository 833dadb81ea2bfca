/* Linked into solverd with --wrap, so that it sees our allocations and no library's. It fails the
 * one whose number, from 1, is in the variable FAIL_ALLOCATION, and says so on stderr. */
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static bool fails(void) {
    static atomic_long count;
    const char *chosen = getenv("FAIL_ALLOCATION");
    if (!chosen || ++count != strtol(chosen, NULL, 10)) {
        return false;
    }
    fputs("chaos: failed an allocation\n", stderr);
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size) {
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size) {
    return fails() ? NULL : __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */
