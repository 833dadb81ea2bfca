#include "server/block_pool.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The least is above any chunk of a Buffer, which would waste the rest of the block. */
enum { POOL_BLOCKS = 2, BLOCK_SIZE = 8 * 1024 * 1024, SMALLEST_POOLED = 300 * 1024 };

static struct {
    alignas(max_align_t) char bytes[BLOCK_SIZE];
    atomic_bool in_use;
} pool[POOL_BLOCKS];

/* POOL_BLOCKS if the block came from malloc. */
static size_t index_of(const void *block) {
    size_t index = 0;
    while (index < POOL_BLOCKS && block != pool[index].bytes) {
        index++;
    }
    return index;
}

static void *take_from_pool(size_t size) {
    for (size_t i = 0; i < POOL_BLOCKS && size >= SMALLEST_POOLED && size <= BLOCK_SIZE; i++) {
        if (!atomic_exchange(&pool[i].in_use, true)) {
            return pool[i].bytes;
        }
    }
    return NULL;
}

static void release(void *block) {
    size_t index = index_of(block);
    if (index < POOL_BLOCKS) {
        pool[index].in_use = false;
    } else {
        free(block);
    }
}

/* For a block too large for the pool, huge pages avoid most of the faults. It is only advice. */
static void *with_huge_pages(char *block, size_t size) {
    if (block && size > BLOCK_SIZE) {
        size_t before = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
        madvise(block - before, before + size, MADV_HUGEPAGE);
    }
    return block;
}

static void *enlarge(void *block, size_t old_size, size_t size) {
    bool pooled = index_of(block) < POOL_BLOCKS;
    if (pooled && size <= BLOCK_SIZE) {
        return block;
    }
    void *moved = pooled ? with_huge_pages(malloc(size), size) : take_from_pool(size);
    if (!moved) {
        return pooled ? NULL : with_huge_pages(realloc(block, size), size);
    }
    if (block) {
        memcpy(moved, block, old_size);
        release(block);
    }
    return moved;
}

const Heap block_pool_heap = {enlarge, release};
