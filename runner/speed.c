/* Measures the machine's speed. The build compiles this file with -O2 and without sanitizers, so
 * that the measurement is the same in every kind of build. */
#include "api/base/clock.h"
#include "runner/machine.h"
#include "solvers/core/random.h"

/* The CPU time of `work` on the AMD EPYC on which the languages' allowances were chosen. */
#define REFERENCE_TIME (20 * MILLISECOND)

enum { STEPS = 6000000, TABLE_SIZE = 4096, TRIES = 3 };

static uint64_t table[TABLE_SIZE];

static uint64_t update(uint64_t value) {
    uint64_t *entry = &table[value % TABLE_SIZE];
    *entry += value % 1000003;
    return *entry;
}

/* Like a contest program, the work mixes arithmetic, look-ups in a table, calls, and now and then a
 * branch that cannot be predicted. The call goes through a volatile pointer, so that no compiler
 * can simplify the work. */
static void work(void) {
    uint64_t (*volatile call)(uint64_t) = update;
    Random random = {1};
    for (int step = 0; step < STEPS; step++) {
        uint64_t value = call(random_next(&random));
        if (value % 32 == 0) {
            call(value);
        }
    }
}

/* The quickest try counts, since other programs can only slow a try down. */
double measure_slowness(void) {
    int64_t quickest = INT64_MAX;
    for (int try = 0; try < TRIES; try++) {
        int64_t start = clock_read(CLOCK_THREAD_CPUTIME_ID);
        work();
        int64_t time = clock_read(CLOCK_THREAD_CPUTIME_ID) - start;
        quickest = time < quickest ? time : quickest;
    }
    return (double)quickest / REFERENCE_TIME;
}
