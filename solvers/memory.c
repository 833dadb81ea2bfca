#include "solvers/memory.h"

#include <stdalign.h>
#include <stdlib.h>

struct Block {
    Block *next;
    size_t size;
    alignas(max_align_t) char items[];
};

static void *out_of_memory(Fault *fault) {
    fault_set(fault, FAULT_OUT_OF_MEMORY, "the machine has no memory left for this request");
    return NULL;
}

/* Asks leave to replace `old_size` bytes with `count` items. */
static bool admit(const Memory *memory, size_t old_size, size_t count, size_t size, Fault *fault) {
    if (count > SIZE_MAX / 4 / size) {
        out_of_memory(fault);
        return false;
    }
    const Gate *gate = memory->gate;
    return !gate || gate->grow(gate->context, memory->held - old_size + count * size, fault);
}

bool memory_expect(Memory *memory, size_t least, size_t most, Fault *fault) {
    const Gate *gate = memory->gate;
    return !gate || gate->expect(gate->context, memory->held + least, memory->held + most, fault);
}

void *memory_take(Memory *memory, size_t count, size_t size, Fault *fault) {
    if (!admit(memory, 0, count, size, fault)) {
        return NULL;
    }
    Block *block = calloc(1, sizeof *block + count * size);
    if (!block) {
        return out_of_memory(fault);
    }
    block->next = memory->blocks;
    block->size = count * size;
    memory->blocks = block;
    memory->held += block->size;
    return block->items;
}

void *memory_enlarge(Memory *memory, void *items, size_t count, size_t size, Fault *fault) {
    if (!items) {
        return memory_take(memory, count, size, fault);
    }
    Block **link = &memory->blocks;
    while ((*link)->items != items) {
        link = &(*link)->next;
    }
    if (!admit(memory, (*link)->size, count, size, fault)) {
        return NULL;
    }
    Block *block = realloc(*link, sizeof *block + count * size);
    if (!block) {
        return out_of_memory(fault);
    }
    memory->held += count * size - block->size;
    block->size = count * size;
    *link = block;
    return block->items;
}

void memory_release(Memory *memory) {
    while (memory->blocks) {
        Block *next = memory->blocks->next;
        free(memory->blocks);
        memory->blocks = next;
    }
    memory->held = 0;
}
