/* A problem's literal solver carries out the rules one by one, slowly, with no logic in common with
 * the fast solver. The tests compare the two solvers. The literal solver can also be told to make
 * known mistakes. That proves that the scored tests catch those mistakes, and shows whether a
 * student has made one. */
#pragma once

#include "solvers/core/memory.h"

typedef enum {
    CAUSE_MISTAKE,
    CAUSE_RULING, /* a fair reading of a point that the statement left open, but not ours */
} CauseKind;

#define MAX_CAUSES 128

enum { LONGEST_CAUSE_ID = 48, LONGEST_SUMMARY = 200 };

/* A known reason for a wrong output. */
typedef struct {
    const char *id; /* lower-case words with hyphens; a promise to users once released */
    /* Continues "The program seems to ". Printable ASCII with no quote or backslash. */
    const char *summary;
    CauseKind kind;
} Cause;

/* In place of an index into the causes. */
#define NO_CAUSE NO_INDEX

/* The ways in which a solver is told to go wrong: none, one or two. */
typedef struct {
    size_t first, second;
} Causes;

static inline Causes one_cause(size_t cause) {
    return (Causes){cause, NO_CAUSE};
}

static inline bool has(Causes causes, size_t cause) {
    return causes.first == cause || causes.second == cause;
}

/* For a switch over causes that exclude each other: the one from `low` to `high`, or NO_CAUSE. */
static inline size_t cause_among(Causes causes, size_t low, size_t high) {
    return causes.first >= low && causes.first <= high     ? causes.first
           : causes.second >= low && causes.second <= high ? causes.second
                                                           : NO_CAUSE;
}

/* Takes the values that a literal solver prints. */
typedef struct ValueSink {
    void (*put)(struct ValueSink *sink, int64_t value);
    /* If not NO_INDEX, only the value at this index matters, and the others may be put as 0. */
    size_t only;
    bool satisfied; /* set by `put` when further values do not matter, so the solver may stop */
} ValueSink;

typedef struct {
    const Cause *causes;
    size_t cause_count;

    /* Takes an instance that Problem.start accepts, or that Problem.start refuses only for having
     * no defined answer. Returns false with the fault filled if there is no answer, or if memory
     * runs out. The output is never longer than literal_longest_output. */
    bool (*solve)(const void *instance, Causes causes, ValueSink *output, Memory *memory,
                  Fault *fault);

    /* About how many steps one `solve` takes, where a step is a few nanoseconds. `one_value` says
     * that ValueSink.only is set. */
    uint64_t (*cost)(const void *instance, bool one_value);

    size_t record_bytes; /* the most that `solve` allocates for each record of the input's lists */

    /* For a problem that plays out in minutes: the first after which the state that an explanation
     * shows differs from the right one, or -1 if none does. May be NULL. */
    int64_t (*parting_minute)(const void *instance, size_t cause);
} LiteralSolver;

/* No cause makes an answer of this length longer than this. */
static inline size_t literal_longest_output(size_t answer_length) {
    return 2 * answer_length + 16;
}
