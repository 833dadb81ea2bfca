#include "solvers/core/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

struct Block {
    Block *next;
    size_t size;
    alignas(max_align_t) char items[];
};

void *out_of_memory(Fault *fault) {
    fault_set(fault, FAULT_OUT_OF_MEMORY, "the machine has no memory left for this request");
    return NULL;
}

/* Asks the limiter whether to replace `old_size` bytes with `count` items. */
static bool admit(const Memory *memory, size_t old_size, size_t count, size_t size, Fault *fault) {
    if (count > SIZE_MAX / 4 / size) {
        out_of_memory(fault);
        return false;
    }
    MemoryLimiter *limiter = memory->limiter;
    return !limiter || limiter->grow(limiter, memory->held - old_size + count * size, fault);
}

bool memory_expect(Memory *memory, MemoryNeed need, Fault *fault) {
    size_t held = memory->held;
    MemoryNeed total = {held + need.least, held + need.usual, held + need.most};
    return !memory->limiter || memory->limiter->expect(memory->limiter, total, fault);
}

bool work_is_wanted(const Memory *memory, Fault *fault) {
    return !memory->limiter || memory->limiter->is_wanted(memory->limiter, fault);
}

void *memory_enlarge(Memory *memory, void *items, size_t count, size_t size, Fault *fault) {
    Block **link = &memory->blocks;
    while (items && (*link)->items != items) {
        link = &(*link)->next;
    }
    Block *old = items ? *link : NULL;
    Block *next = old ? old->next : memory->blocks;
    size_t old_size = old ? old->size : 0;
    if (!admit(memory, old_size, count, size, fault)) {
        return NULL;
    }
    size_t bytes = sizeof(Block) + count * size;
    Block *block = memory->heap ? memory->heap->enlarge(old, sizeof(Block) + old_size, bytes)
                                : realloc(old, bytes);
    if (!block) {
        return out_of_memory(fault);
    }
    block->next = next;
    block->size = count * size;
    *link = block;
    memory->block_count += !items;
    memory->held += block->size - old_size;
    return block->items;
}

void *memory_take(Memory *memory, size_t count, size_t size, Fault *fault) {
    void *items = memory_enlarge(memory, NULL, count, size, fault);
    return items ? memset(items, 0, count * size) : NULL;
}

Checkpoint memory_checkpoint(const Memory *memory) {
    return (Checkpoint){memory->block_count};
}

void memory_rewind(Memory *memory, Checkpoint checkpoint) {
    while (memory->blocks && memory->block_count > checkpoint.block_count) {
        Block *block = memory->blocks;
        memory->blocks = block->next;
        memory->block_count--;
        memory->held -= block->size;
        (memory->heap ? memory->heap->release : free)(block);
    }
}

void memory_release(Memory *memory) {
    memory_rewind(memory, (Checkpoint){0});
}
