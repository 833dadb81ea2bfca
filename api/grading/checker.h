/* Compares a contestant's output with the answer, as the bytes of one and the values of the other
 * arrive. Any white space separates values, and the first difference decides. */
#pragma once

#include "api/base/bytes.h"
#include "api/read/decoder.h"
#include "solvers/core/solver.h"

typedef enum {
    FINDING_ACCEPTED,
    FINDING_WRONG_VALUE,
    FINDING_TOO_FEW,
    FINDING_TOO_MANY,
    FINDING_NOT_AN_INTEGER,
} Finding;

typedef struct {
    Finding finding;
    char message[240]; /* ASCII */
    size_t index;      /* how many values were right, before any difference */
    /* For FINDING_WRONG_VALUE: */
    int64_t expected, found;
    char subject[SUBJECT_SIZE];
} Verdict;

typedef struct {
    Decoder decoder;
    Sink decoded;
    Sink *remainder; /* if set, takes the text from the first difference on */
    Solver solver;
    Verdict verdict;
    const int64_t *values; /* pulled and not yet compared */
    size_t count;
    size_t matched;
    char separator[2]; /* the white space that the output seems to use */
    size_t separator_size;
    char token[40];
    size_t token_size;
} Checker;

/* Uses up the job's solver. */
void checker_start(Checker *checker, const Solver *solver);

/* Takes the output, as UTF-8 or as UTF-16 with a byte order mark. */
Sink *checker_sink(Checker *checker);

/* The verdict lives in the checker. */
const Verdict *checker_finish(Checker *checker);

/* "accepted", "wrong_answer" or "bad_format". */
const char *verdict_name(const Verdict *verdict);
