#include "server/process_limits.h"

#include <malloc.h>
#include <sys/resource.h>

enum { MAX_CONNECTIONS = 4096, SPARE_DESCRIPTORS = 16 };

bool address_space_is_limited(void) {
    struct rlimit limit = {0};
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

/* By default glibc learns to keep large freed blocks, in each thread's arena, and the process then
 * outgrows the budget. Fixed thresholds make it return them. */
void limits_tune_malloc(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    mallopt(M_TRIM_THRESHOLD, 512 * 1024);
    /* Each further arena reserves 64 MiB of address space, which a few threads would use up. */
    if (address_space_is_limited()) {
        mallopt(M_ARENA_MAX, 1);
    }
#endif
}

unsigned limits_count_connections(size_t others) {
    const rlim_t spare = SPARE_DESCRIPTORS + others;
    const rlim_t wanted = MAX_CONNECTIONS + spare;
    struct rlimit limit = {0};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted) {
        return MAX_CONNECTIONS;
    }
    limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
    setrlimit(RLIMIT_NOFILE, &limit);
    return limit.rlim_cur > spare ? (unsigned)(limit.rlim_cur - spare) : 1;
}
