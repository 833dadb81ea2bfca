/* The one way from a source or a command to its mark. `solverd grade` goes this way in its own
 * process, and the server and a class go this way in a worker. */
#pragma once

#include "runner/grade_program.h"

/* What all the submissions of a class or a request have in common. */
typedef struct {
    const TestSuite *suite;
    RunOptions options;
    Audience audience;
    Format format;
} GradingTerms;

/* A source in a language, or else a command. */
typedef struct {
    const Language *language;
    Bytes source;
    char *const *command;
    bool only_compile; /* to see whether the language's toolchain works; the mark stays empty */
} Submission;

/* The outcome of a submission. */
typedef struct {
    bool compile_error, passed_every_test;
    double score;
    const double *group_scores; /* one for each group of the suite */
    Message hints;              /* the hints' ids, with spaces between them */
    Bytes report;               /* for the audience of the terms */
} Mark;

/* Opens the submission's program. Close the program whether or not this function succeeds. */
MUST_USE bool submission_open(const Submission *submission, const GradingTerms *terms,
                              Program *program, Fault *fault);

/* The mark's contents live in `memory`. `progress` may be NULL. Returns false, with the fault
 * filled, after trouble of solverd's own. The submission then has no mark. */
MUST_USE bool submission_grade(const Submission *submission, const GradingTerms *terms,
                               Progress *progress, Memory *memory, Mark *mark, Fault *fault);

/* The mark of a finished grade. The contents live in the grade's memory. */
MUST_USE bool mark_of_grade(const Grade *grade, Format format, Mark *mark);
