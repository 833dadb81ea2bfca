/* All the memory of one request. Nothing is freed on its own: memory_release frees it all, so no
 * other code has a cleanup path. A zeroed Memory is ready to use and has no limit. */
#pragma once

#include "solvers/core/fault.h"

/* Lets the owner of a Memory limit it. Both calls may block, and refuse by filling the fault. */
typedef struct MemoryLimiter {
    /* The request is going to hold from `least` to `most` bytes in all. */
    bool (*expect)(struct MemoryLimiter *limiter, size_t least, size_t most, Fault *fault);
    /* The request is about to hold `total` bytes in all. */
    bool (*grow)(struct MemoryLimiter *limiter, size_t total, Fault *fault);
} MemoryLimiter;

/* Stands in for realloc and free. */
typedef struct {
    void *(*enlarge)(void *block, size_t old_size, size_t size);
    void (*release)(void *block);
} Heap;

typedef struct Block Block;

typedef struct {
    MemoryLimiter *limiter; /* may be NULL */
    const Heap *heap;       /* may be NULL */
    Block *blocks;
    size_t held;
} Memory;

/* Tells the limiter how much will be taken on top of what is held. */
MUST_USE bool memory_expect(Memory *memory, size_t least, size_t most, Fault *fault);

/* Returns `count` zeroed items, or NULL with the fault filled. */
MUST_USE void *memory_take(Memory *memory, size_t count, size_t size, Fault *fault);

/* Enlarges `items` (or starts it, if NULL), which may move. The new part is not zeroed. */
MUST_USE void *memory_enlarge(Memory *memory, void *items, size_t count, size_t size, Fault *fault);

/* Fills the fault for an allocation that failed, here or in a library. Returns NULL. */
void *out_of_memory(Fault *fault);

/* Frees every block. The Memory can be used again. */
void memory_release(Memory *memory);
