#include "runner/compiler_cache.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runner/memory_file.h"

/* Making an item costs as much as three to six uses of it save. */
enum { USES_THAT_PAY = 5 };

typedef struct {
    _Atomic size_t submissions, uses[CACHE_FILES];
} Counts;

static int files[CACHE_FILES];
static bool has_files;

/* In a worker: */
static Counts *counts;
static size_t expected_submissions;

static void create_files(void) {
    has_files = true;
    for (size_t i = 0; i < CACHE_FILES; i++) {
        int file = memfd_create("compiler-cache", MFD_CLOEXEC | MFD_ALLOW_SEALING);
        files[i] = fcntl(file, F_DUPFD_CLOEXEC, LOWEST_CACHE_FILE);
        close_if_open(&file);
        has_files &= files[i] >= 0;
    }
    has_files &= ftruncate(files[0], sizeof(Counts)) == 0;
}

const int *compiler_cache_files(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_files);
    return has_files ? files : NULL;
}

void compiler_cache_adopt(int first_file, size_t backlog) {
    for (int i = 0; i < CACHE_FILES; i++) {
        files[i] = first_file + i;
        fcntl(files[i], F_SETFD, FD_CLOEXEC);
    }
    void *shared = mmap(NULL, sizeof(Counts), PROT_READ | PROT_WRITE, MAP_SHARED, files[0], 0);
    if (shared != MAP_FAILED) {
        counts = shared;
        counts->submissions++;
        expected_submissions = backlog;
    }
}

static bool is_sealed(CacheItem item) {
    int seals = fcntl(files[item], F_GET_SEALS);
    return seals > 0 && (seals & F_SEAL_WRITE);
}

/* The submissions to come are taken to need the item as often as the earlier ones have. The kernel
 * drops the lock when its holder ends, so a worker that is killed leaves the item to the next. */
bool compiler_cache_claim(CacheItem item) {
    if (!counts || item == NO_CACHE_ITEM || is_sealed(item)) {
        return false;
    }
    size_t earlier_uses = counts->uses[item]++;
    return expected_submissions * earlier_uses >= USES_THAT_PAY * counts->submissions &&
           fcntl(files[item], F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0 && !is_sealed(item);
}

void compiler_cache_store(CacheItem item, Bytes content) {
    int file = files[item];
    bool is_whole = lseek(file, 0, SEEK_SET) == 0 && write_all(file, content);
    if (ftruncate(file, is_whole ? (off_t)content.size : 0) == 0) {
        fcntl(file, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL);
    }
}

int compiler_cache_find(CacheItem item) {
    struct stat status;
    bool is_there = counts && item != NO_CACHE_ITEM && is_sealed(item) &&
                    fstat(files[item], &status) == 0 && status.st_size > 0;
    return is_there ? files[item] : -1;
}
