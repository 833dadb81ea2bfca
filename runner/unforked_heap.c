#include "runner/unforked_heap.h"

#include <string.h>
#include <sys/mman.h>

#include "api/base/bytes.h"

/* Each block is a mapping that starts with its own length. */
typedef union {
    size_t length;
    max_align_t alignment;
} Header;

static void release(void *block) {
    Header *header = (Header *)block - 1;
    munmap(header, header->length);
}

static void *enlarge(void *block, size_t old_size, size_t size) {
    size_t length = sizeof(Header) + size;
    Header *header = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (header == MAP_FAILED) {
        return NULL;
    }
    madvise(header, length, MADV_DONTFORK);
    header->length = length;
    if (block) {
        memcpy(header + 1, block, size_min(old_size, size));
        release(block);
    }
    return header + 1;
}

const Heap unforked_heap = {enlarge, release};
