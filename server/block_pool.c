#include "server/block_pool.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "api/base/bytes.h"
#include "api/base/clock.h"

enum {
    POOL_BLOCKS = 2,
    SMALLEST_POOLED = 300 * 1024, /* above any chunk of a Buffer, which would waste a block */
    KEPT_SIZE = 8 * 1024 * 1024,
    LARGEST_BLOCK = 64 * 1024 * 1024, /* holds any list within the service's limits */
};

#define KEEP_TAIL_FOR (10 * SECOND)

typedef struct {
    char *bytes;
    atomic_bool in_use;
    _Atomic int64_t
        tail_needed_at; /* when it last grew past KEPT_SIZE, or 0 if that is given back */
} PoolBlock;

static PoolBlock pool[POOL_BLOCKS];
static size_t block_size; /* 0 without a pool */

/* NULL if the bytes came from malloc. */
static PoolBlock *block_at(const void *bytes) {
    for (size_t i = 0; i < POOL_BLOCKS && bytes; i++) {
        if (bytes == pool[i].bytes) {
            return &pool[i];
        }
    }
    return NULL;
}

static bool tail_is_stale(const PoolBlock *block) {
    int64_t needed_at = block->tail_needed_at;
    return needed_at != 0 && clock_now() - needed_at > KEEP_TAIL_FOR;
}

static void release(void *bytes) {
    PoolBlock *block = block_at(bytes);
    if (!block) {
        free(bytes);
        return;
    }
    if (tail_is_stale(block)) {
        madvise(block->bytes + KEPT_SIZE, block_size - KEPT_SIZE, MADV_DONTNEED);
        block->tail_needed_at = 0;
    }
    block->in_use = false;
}

/* Returns NULL if the block cannot hold that much. */
static void *grow(PoolBlock *block, size_t size) {
    if (size > KEPT_SIZE && size <= block_size) {
        block->tail_needed_at = clock_now();
    }
    return size <= block_size ? block->bytes : NULL;
}

static void *take_from_pool(size_t size) {
    for (size_t i = 0; i < POOL_BLOCKS && size >= SMALLEST_POOLED && size <= block_size; i++) {
        if (!atomic_exchange(&pool[i].in_use, true)) {
            return grow(&pool[i], size);
        }
    }
    return NULL;
}

/* For a large block, huge pages avoid most of the page faults. The kernel may ignore the advice. */
static void *with_huge_pages(char *block, size_t size) {
    if (block && size > KEPT_SIZE) {
        size_t before = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
        madvise(block - before, before + size, MADV_HUGEPAGE);
    }
    return block;
}

static void *enlarge(void *block, size_t old_size, size_t size) {
    PoolBlock *pooled = block_at(block);
    if (pooled && grow(pooled, size)) {
        return block;
    }
    void *moved = pooled ? with_huge_pages(malloc(size), size) : take_from_pool(size);
    if (!moved) {
        return pooled ? NULL : with_huge_pages(realloc(block, size), size);
    }
    if (block) {
        memcpy(moved, block, size_min(old_size, size));
        release(block);
    }
    return moved;
}

void block_pool_create(size_t room) {
    size_t size = size_min(room / POOL_BLOCKS, LARGEST_BLOCK) / KEPT_SIZE * KEPT_SIZE;
    size = size > 0 ? size : KEPT_SIZE;
    char *bytes =
        mmap(NULL, POOL_BLOCKS * size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (size_t i = 0; i < POOL_BLOCKS && bytes != MAP_FAILED; i++) {
        pool[i].bytes = bytes + i * size;
        madvise(pool[i].bytes + KEPT_SIZE, size - KEPT_SIZE, MADV_HUGEPAGE);
        block_size = size;
    }
}

void block_pool_expire(void) {
    for (size_t i = 0; i < POOL_BLOCKS; i++) {
        if (tail_is_stale(&pool[i]) && !atomic_exchange(&pool[i].in_use, true)) {
            release(pool[i].bytes);
        }
    }
}

const Heap block_pool_heap = {enlarge, release};
