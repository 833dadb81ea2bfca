#include "server/spares.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The least is above any chunk of a Buffer, which would waste the rest of the block. */
enum { SPARES = 2, SPARE_SIZE = 8 * 1024 * 1024, LEAST_WORTH_LENDING = 300 * 1024 };

static struct {
    alignas(max_align_t) char bytes[SPARE_SIZE];
    atomic_bool lent;
} spares[SPARES];

/* SPARES if the block came from malloc. */
static size_t index_of(const void *block) {
    size_t index = 0;
    while (index < SPARES && block != spares[index].bytes) {
        index++;
    }
    return index;
}

static void *borrow(size_t size) {
    for (size_t i = 0; i < SPARES && size >= LEAST_WORTH_LENDING && size <= SPARE_SIZE; i++) {
        if (!atomic_exchange(&spares[i].lent, true)) {
            return spares[i].bytes;
        }
    }
    return NULL;
}

static void release(void *block) {
    size_t index = index_of(block);
    if (index < SPARES) {
        spares[index].lent = false;
    } else {
        free(block);
    }
}

/* For a block too large for a spare, huge pages spare most of the faults. It is only advice. */
static void *with_huge_pages(char *block, size_t size) {
    if (block && size > SPARE_SIZE) {
        size_t before = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
        madvise(block - before, before + size, MADV_HUGEPAGE);
    }
    return block;
}

static void *enlarge(void *block, size_t old_size, size_t size) {
    bool is_spare = index_of(block) < SPARES;
    if (is_spare && size <= SPARE_SIZE) {
        return block;
    }
    void *moved = is_spare ? with_huge_pages(malloc(size), size) : borrow(size);
    if (!moved) {
        return is_spare ? NULL : with_huge_pages(realloc(block, size), size);
    }
    if (block) {
        memcpy(moved, block, old_size);
        release(block);
    }
    return moved;
}

const Heap heap_with_spares = {enlarge, release};
