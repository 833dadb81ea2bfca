#include "api/grading/test_cache.h"

#include <pthread.h>
#include <stdlib.h>

#include "solvers/core/generate.h"

/* A test is kept as its instance, followed by the records of each list. */
typedef struct {
    const Problem *problem;
    uint64_t seed;
    uint64_t last_use;
    char *tests[TEST_COUNT + 1]; /* by number; NULL if it is not kept */
} CachedSet;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static CachedSet sets[CACHED_SETS];
static uint64_t uses;

/* If the set is not there, it takes the place of the one that has gone unused the longest. */
static CachedSet *find_set(const Problem *problem, uint64_t seed) {
    CachedSet *found = sets;
    for (CachedSet *set = sets; set < sets + CACHED_SETS; set++) {
        if (set->problem == problem && set->seed == seed) {
            set->last_use = ++uses;
            return set;
        }
        found = set->last_use < found->last_use ? set : found;
    }
    for (int number = 1; number <= TEST_COUNT; number++) {
        free(found->tests[number]);
    }
    *found = (CachedSet){problem, seed, ++uses};
    return found;
}

static size_t list_size(const Field *field, const void *instance) {
    return field->kind == FIELD_LIST ? field_list(field, instance)->count * field->record.size : 0;
}

static size_t packed_size(const Shape *shape, const void *instance) {
    size_t size = shape->size;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        size += list_size(field, instance);
    }
    return size;
}

/* NULL if memory runs out. */
static char *pack(const Shape *shape, const void *instance) {
    size_t size = packed_size(shape, instance);
    char *packed = malloc(size);
    char *end = packed ? mempcpy(packed, instance, shape->size) : NULL;
    for (const Field *field = shape->fields; end && field < shape->fields + shape->count; field++) {
        size = list_size(field, instance);
        end = size > 0 ? mempcpy(end, field_list(field, instance)->items, size) : end;
    }
    return packed;
}

/* Points the lists of a packed test at its own records. */
static void unpack(const Shape *shape, char *packed) {
    char *records = packed + shape->size;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->kind == FIELD_LIST) {
            field_list(field, packed)->items = records;
            records += list_size(field, packed);
        }
    }
}

/* Copies the test to `room` if it fits there. Returns its size, or 0 if it is not kept. */
static size_t look_up(const Problem *problem, int number, uint64_t seed, char *room,
                      size_t room_size) {
    pthread_mutex_lock(&lock);
    const char *packed = find_set(problem, seed)->tests[number];
    size_t size = packed ? packed_size(&problem->shape, packed) : 0;
    if (packed && room && size <= room_size) {
        memcpy(room, packed, size);
    }
    pthread_mutex_unlock(&lock);
    return size;
}

/* False if memory runs out. */
static bool keep(const Problem *problem, int number, uint64_t seed, const void *instance) {
    char *packed = pack(&problem->shape, instance);
    pthread_mutex_lock(&lock);
    char **place = &find_set(problem, seed)->tests[number];
    free(*place);
    *place = packed;
    pthread_mutex_unlock(&lock);
    return packed != NULL;
}

/* Taking memory can wait, so that is done between two looks, without the lock. */
void *cached_test(const Problem *problem, int number, uint64_t seed, Memory *memory, Fault *fault) {
    size_t size = look_up(problem, number, seed, NULL, 0);
    char *copy = size > 0 ? memory_take(memory, 1, size, fault) : NULL;
    if (size > 0 && !copy) {
        return NULL;
    }
    if (copy && look_up(problem, number, seed, copy, size) == size) {
        unpack(&problem->shape, copy);
        return copy;
    }
    void *instance = generate_test(problem, number, seed, memory, fault);
    bool fits = instance && packed_size(&problem->shape, instance) <= LARGEST_CACHED_TEST;
    return !fits || keep(problem, number, seed, instance) ? instance : out_of_memory(fault);
}

/* Each test is its number in a word, and then the packed test up to a whole number of words. */
static size_t padding(size_t size) {
    return -size % sizeof(uint64_t);
}

bool test_cache_export(const Problem *problem, uint64_t seed, Sink *sink) {
    bool going = true;
    pthread_mutex_lock(&lock);
    const CachedSet *set = find_set(problem, seed);
    for (uint64_t number = 1; number <= TEST_COUNT && going; number++) {
        const char *packed = set->tests[number];
        size_t size = packed ? packed_size(&problem->shape, packed) : 0;
        going = !packed || (sink_write(sink, (Bytes){(const char *)&number, sizeof number}) &&
                            sink_write(sink, (Bytes){packed, size}) &&
                            sink_write(sink, (Bytes){(const char *)&number, padding(size)}));
    }
    pthread_mutex_unlock(&lock);
    return going;
}

void test_cache_import(const Problem *problem, uint64_t seed, char *tests, size_t size) {
    for (char *end = tests + size; tests < end;) {
        uint64_t number = 0;
        memcpy(&number, tests, sizeof number);
        tests += sizeof number;
        unpack(&problem->shape, tests);
        keep(problem, (int)number, seed, tests);
        size = packed_size(&problem->shape, tests);
        tests += size + padding(size);
    }
}
