#include "api/builtin/test_cache.h"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

#include "api/base/checksum.h"

/* A slot holds this header, then the instance, and then the records of each list. */
typedef struct {
    char problem[16];
    Seed seed;
    uint64_t size, checksum; /* `size` leaves out the header */
} SlotHeader;

enum { SLOT_SIZE = sizeof(SlotHeader) + LARGEST_CACHED_TEST };

static pthread_once_t once = PTHREAD_ONCE_INIT;
static int cache = -1;

static void create_file(void) {
    if (cache < 0) {
        cache = memfd_create("tests", MFD_CLOEXEC);
    }
}

int test_cache_file(void) {
    pthread_once(&once, create_file);
    return cache;
}

void test_cache_adopt(int file) {
    cache = file;
}

/* The problems of one seed get neighbouring sets, so a course never evicts its own tests. The
 * public seed has sets of its own. */
static off_t slot_offset(const Problem *problem, int number, Seed seed) {
    uint64_t index = 0;
    while (index < problem_count && problems[index] != problem) {
        index++;
    }
    uint64_t set =
        seed == PUBLIC_SEED ? CACHED_SETS + index : ((uint64_t)seed + index) % CACHED_SETS;
    return (off_t)((set * TEST_COUNT + (uint64_t)number - 1) * SLOT_SIZE);
}

/* The checksum covers the header too, so one writer's header never passes with another's test. */
static uint64_t checksum(SlotHeader header, const struct iovec *parts, size_t count) {
    header.checksum = 0;
    uint32_t sum = checksum_add(0, (Bytes){(const char *)&header, sizeof header});
    for (size_t i = 0; i < count; i++) {
        sum = checksum_add(sum, (Bytes){parts[i].iov_base, parts[i].iov_len});
    }
    return sum;
}

static size_t list_size(const Field *field, const void *instance) {
    return field->kind == FIELD_LIST ? field_list(field, instance)->count * field->record.size : 0;
}

/* A test that cannot be written is merely not cached. */
static void keep(const Problem *problem, int number, Seed seed, void *instance) {
    const Shape *shape = &problem->shape;
    SlotHeader header = {.seed = seed, .size = shape->size};
    memcpy(header.problem, problem->name, strlen(problem->name));
    struct iovec parts[2 + MAX_FIELDS] = {{&header, sizeof header}, {instance, shape->size}};
    size_t count = 2;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        size_t size = list_size(field, instance);
        if (size > 0) {
            parts[count++] = (struct iovec){field_list(field, instance)->items, size};
            header.size += size;
        }
    }
    if (header.size <= LARGEST_CACHED_TEST) {
        header.checksum = checksum(header, parts + 1, count - 1);
        (void)!pwritev(test_cache_file(), parts, (int)count, slot_offset(problem, number, seed));
    }
}

/* Points the lists of an instance that was read from a slot at the records that follow it. */
static void find_records(const Shape *shape, char *instance) {
    char *records = instance + shape->size;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->kind == FIELD_LIST) {
            field_list(field, instance)->items = records;
            records += list_size(field, instance);
        }
    }
}

void *cached_test(const Problem *problem, int number, Seed seed, Memory *memory, Fault *fault) {
    int file = test_cache_file();
    off_t offset = slot_offset(problem, number, seed);
    SlotHeader header;
    if (pread(file, &header, sizeof header, offset) == sizeof header && header.seed == seed &&
        strncmp(header.problem, problem->name, sizeof header.problem) == 0 &&
        header.size >= problem->shape.size && header.size <= LARGEST_CACHED_TEST) {
        Checkpoint checkpoint = memory_checkpoint(memory);
        struct iovec copy = {memory_take(memory, 1, header.size, fault), header.size};
        if (!copy.iov_base) {
            return NULL;
        }
        if (preadv(file, &copy, 1, offset + (off_t)sizeof header) == (ssize_t)header.size &&
            checksum(header, &copy, 1) == header.checksum) {
            find_records(&problem->shape, copy.iov_base);
            return copy.iov_base;
        }
        memory_rewind(memory, checkpoint);
    }
    void *instance = test_of_seed(problem, number, seed, memory, fault);
    if (instance) {
        keep(problem, number, seed, instance);
    }
    return instance;
}
