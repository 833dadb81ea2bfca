/* The one word that a student learns about a scored test. */
#pragma once

#include <stdbool.h>

typedef enum {
    VERDICT_MISSING, /* no output was given */
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_BAD_FORMAT,
    /* With each of the rest, the run failed, and its output does not count. */
    VERDICT_TIME_LIMIT,
    VERDICT_MEMORY_LIMIT,
    VERDICT_OUTPUT_LIMIT,
    VERDICT_RUNTIME_ERROR,
    VERDICT_COMPILE_ERROR,
    VERDICTS
} Verdict;

extern const char *const verdict_names[VERDICTS];

static inline bool is_wrong_output(Verdict verdict) {
    return verdict == VERDICT_WRONG_ANSWER || verdict == VERDICT_BAD_FORMAT;
}

/* Whether the verdict is that of an output, right or wrong. */
static inline bool is_judged_output(Verdict verdict) {
    return verdict == VERDICT_ACCEPTED || is_wrong_output(verdict);
}

static inline bool is_failed_run(Verdict verdict) {
    return verdict >= VERDICT_TIME_LIMIT;
}

typedef struct {
    Verdict verdict;
    /* The test was not run. The verdict is then VERDICT_TIME_LIMIT if the program timed out on a
     * similar test, and VERDICT_MISSING if the problem's own rules stop at an earlier failure. */
    bool skipped;
    double score; /* the test's share of its group's score */
    bool has_validator_score;
    double validator_score; /* what a problem's own validator has given the output */
} TestVerdict;
