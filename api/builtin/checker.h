/* Compares a program's output with the answer, while the output's bytes arrive and the solver makes
 * the answer's values. Any white space separates values, and the first difference decides. */
#pragma once

#include "api/builtin/remainder.h"
#include "api/read/decoder.h"
#include "solvers/core/solver.h"

/* Do not copy this struct. */
typedef struct {
    Decoder decoder;
    Sink decoded;
    Solver solver;
    Judgement judgement;
    bool reads_remainder;
    RemainderReader remainder_reader;
    const int64_t *values; /* taken from the solver, and not yet compared */
    size_t count;
    char separator[2]; /* the white space that the output seems to use */
    size_t separator_size;
    char token[LONGEST_NUMBER];
    size_t token_size;
} Checker;

/* A diagnosis needs the judgement's `remainder`, for which the whole output must be read. */
typedef enum { UP_TO_FIRST_DIFFERENCE, WITH_REMAINDER } CheckDepth;

/* The checker uses up the solver. */
void checker_start(Checker *checker, const Solver *solver, CheckDepth depth);

/* Takes the output, as UTF-8 or as UTF-16 with a byte order mark. */
Sink *checker_sink(Checker *checker);

/* The judgement lives in the checker. */
const Judgement *checker_finish(Checker *checker);
