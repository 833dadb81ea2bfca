/* The one way from a student's files, or from a command, to a mark. `solverd grade` goes this way
 * in its own process, and the server and a class go this way in a worker. */
#pragma once

#include "runner/grade_program.h"

/* What all the submissions of a class or a request have in common. */
typedef struct {
    const TestSuite *suite;
    RunOptions options;
    Audience audience;
    Format format;
    bool with_feedback; /* each mark also needs the student's report as text */
} GradingTerms;

/* A set of files, or else a command. */
typedef struct {
    FileSet files;
    LanguageId language; /* NO_LANGUAGE unless the user has named one */
    char *const *command;
    size_t backlog;    /* how many more submissions are expected after this one */
    bool only_compile; /* to see whether a toolchain works; the mark stays empty */
} Submission;

/* The outcome of a submission. */
typedef struct {
    LanguageId language;
    bool compile_error, has_full_marks;
    Verdict verdict;
    unsigned verdicts_seen; /* a bit for each Verdict of a test that counts */
    int64_t slowest_time;   /* of a run, as CPU time in microseconds */
    double score;
    Message hints;              /* the hints' ids, with spaces between them */
    Message note;               /* why the teacher should look at the submission, or empty */
    const double *group_scores; /* one for each group of the suite */
    Bytes files;    /* the paths of the files that were used, each with a NUL after it */
    Bytes report;   /* for the audience of the terms */
    Bytes feedback; /* if the terms ask for it */
} Mark;

/* Opens the submission's program. Close the program whether or not this function succeeds. */
MUST_USE bool submission_open(const Submission *submission, const GradingTerms *terms,
                              Memory *memory, Program *program, Fault *fault);

/* The mark's contents live in `memory`. `progress` may be NULL. Returns false, with the fault
 * filled, if the submission gets no mark: it holds no one program, or solverd has had trouble. */
MUST_USE bool submission_grade(const Submission *submission, const GradingTerms *terms,
                               Progress *progress, Memory *memory, Mark *mark, Fault *fault);

/* The mark of a finished grade. The contents live in the grade's memory. */
MUST_USE bool mark_of_grade(const Grade *grade, Format format, Mark *mark);
