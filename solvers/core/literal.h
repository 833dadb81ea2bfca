/* A problem's literal solver: the rules carried out one by one, slowly, with no logic in common
 * with the fast solver. The tests compare the two. It can also be told to go wrong in one known
 * way, which proves that tests catch that mistake, and shows whether a student has made it. */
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

/* In place of an index into the causes: the solver is right. */
#define NO_CAUSE NO_INDEX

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

    /* Takes an instance that Problem.start accepts, or refuses only for having no defined answer.
     * Returns false with the fault filled in that case, or if memory runs out. It prints no more
     * than literal_longest_output. */
    bool (*solve)(const void *instance, size_t cause, ValueSink *output, Memory *memory,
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
