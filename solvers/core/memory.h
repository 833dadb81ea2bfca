/* All the memory of one request. Nothing is freed on its own: memory_release frees it all, so no
 * other code has a cleanup path. A zeroed Memory is ready to use and has no limit.
 *
 * Every long computation is given the Memory, so it also carries the request's cancellation. */
#pragma once

#include "solvers/core/fault.h"

/* How many bytes some work is going to take. */
typedef struct {
    size_t least;
    size_t usual; /* enough if the input keeps to the contest's limits and layout */
    size_t most;
} MemoryNeed;

/* Lets the owner of a Memory limit it and stop its work. Each call refuses by filling the fault. */
typedef struct MemoryLimiter {
    /* The request is going to hold this much in all. */
    bool (*expect)(struct MemoryLimiter *limiter, MemoryNeed need, Fault *fault);
    /* The request is about to hold `total` bytes in all. This may block. */
    bool (*grow)(struct MemoryLimiter *limiter, size_t total, Fault *fault);
    /* Whether the result is still wanted. Once false, it stays false. */
    bool (*is_wanted)(struct MemoryLimiter *limiter, Fault *fault);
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
    Block *blocks;          /* newest first */
    size_t block_count;
    size_t held;
} Memory;

/* Tells the limiter how much will be taken on top of what is held. */
MUST_USE bool memory_expect(Memory *memory, MemoryNeed need, Fault *fault);

/* False, with the fault filled, after a hang-up, a deadline or a stop. A loop that can run for
 * more than some milliseconds should ask now and then, and give up if so. */
MUST_USE bool work_is_wanted(const Memory *memory, Fault *fault);

/* Returns `count` zeroed items, or NULL with the fault filled. */
MUST_USE void *memory_take(Memory *memory, size_t count, size_t size, Fault *fault);

/* Resizes `items` (or starts it, if NULL), which may move. The new part is not zeroed. */
MUST_USE void *memory_enlarge(Memory *memory, void *items, size_t count, size_t size, Fault *fault);

/* Fills the fault for an allocation that failed, here or in a library. Returns NULL. */
void *out_of_memory(Fault *fault);

/* memory_rewind frees every block that was started after memory_checkpoint gave the mark. */
typedef struct {
    size_t block_count;
} Checkpoint;

Checkpoint memory_checkpoint(const Memory *memory);
void memory_rewind(Memory *memory, Checkpoint checkpoint);

/* Frees every block. The Memory can be used again. */
void memory_release(Memory *memory);
