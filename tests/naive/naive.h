/* Slow, literal solvers that share no code with the real ones. Each can also make one of the
 * mistakes that contestants make, to prove that generated inputs expose them. */
#pragma once

#include <stdlib.h>

#include "tests/support/text.h"

typedef struct {
    const char *problem;
    /* Takes valid contest text and returns the output, or NULL if the answer is undefined.
     * `mistake` is an index into `mistakes`, where 0 is none. */
    const char *(*solve)(const char *input, int mistake);
    const char *const *mistakes;
    int mistake_count;
} Naive;

extern const Naive naive_delivery, naive_siege, naive_reactor;

static inline const Naive *naive(int problem) {
    return (const Naive *[]){&naive_delivery, &naive_siege, &naive_reactor}[problem];
}

/* A list of mistakes is written once, and becomes an enum and its names. */
#define AS_ENUM(name) name,
#define AS_NAME(name) #name,

static inline int next_int(const char **text) {
    char *end = NULL;
    long value = strtol(*text, &end, 10);
    *text = end;
    return (int)value;
}

static inline char next_char(const char **text) {
    while (is_space(**text)) {
        ++*text;
    }
    return *(*text)++;
}
