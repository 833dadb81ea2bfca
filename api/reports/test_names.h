/* The scored tests and the practice inputs share one range of numbers, so that a set of them fits
 * in the bits of a word. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { LAST_SCORED = 20, MAX_PRACTICE = 40, LAST_NUMBER = LAST_SCORED + MAX_PRACTICE };

/* Has bit n for the number n. */
typedef uint64_t NumberSet;

static inline NumberSet set_of(int number) {
    return (NumberSet)1 << number;
}

static inline int set_size(NumberSet set) {
    return __builtin_popcountll(set);
}

/* The set must not be empty. */
static inline int set_lowest(NumberSet set) {
    return __builtin_ctzll(set);
}

#define SCORED_TESTS (set_of(LAST_SCORED + 1) - set_of(1))

static inline bool is_practice(int number) {
    return number > LAST_SCORED;
}

/* "14" or "p3". */
typedef struct {
    char text[16];
} TestName;

static inline TestName test_name(int number) {
    TestName name;
    snprintf(name.text, sizeof name.text, is_practice(number) ? "p%d" : "%d",
             is_practice(number) ? number - LAST_SCORED : number);
    return name;
}
