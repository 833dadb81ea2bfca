/* All that a student may see of a grade, and the formats in which they see it. For a scored test,
 * the report holds only the verdict. Everything else comes from the public tests and the compiler.
 */
#pragma once

#include "api/reports/hint.h"

typedef enum { FOR_TEACHER, FOR_STUDENT, FOR_GRADESCOPE, FOR_PRAIRIELEARN, AUDIENCES } Audience;

extern const char *const report_names[AUDIENCES];

/* Reads the parameter `report`. If `text` is NULL, `audience` stays as it is. */
MUST_USE bool report_parse(const char *text, Audience *audience, Fault *fault);

static inline bool is_web_grader(Audience audience) {
    return audience == FOR_GRADESCOPE || audience == FOR_PRAIRIELEARN;
}

/* The web graders take only JSON. */
static inline Format report_format(Audience audience, Format asked) {
    return is_web_grader(audience) ? FORMAT_JSON : asked;
}

/* A public test like a scored one, for a program that fails in some way only on scored tests. */
typedef struct {
    int number;                 /* of the scored test, or 0 if there is no such advice */
    bool is_confirmed;          /* the program has been seen to fail the public test too */
    char command[96], path[64]; /* the command line and the route that give the public test */
} SimilarTest;

typedef struct {
    const TestPlan *plan;
    TestVerdict *tests; /* by number */
    double score, *group_scores;
    const char *language;           /* of the source; NULL for a command or for outputs */
    const Excerpt *compiler_output; /* NULL unless the source does not compile */
    SourcePlace error_place;        /* of the compiler's first error */
    const char *refusal;            /* NULL unless there is no source to grade; says why */
    /* Lists of paths, each with a NUL after it. Both are empty for a command or for outputs. */
    Bytes files;       /* that the program consists of */
    Bytes passed_over; /* the other entry points */
    Hints hints;
    Example example;
    SimilarTest similar_test;
} StudentReport;

/* The number of the first test that counts and was failed, or 0. */
int first_failed_test(const StudentReport *report);

/* VERDICT_ACCEPTED, or else the verdict of that test. */
Verdict overall_verdict(const StudentReport *report);

bool passed_every_test(const StudentReport *report);

/* The members `score`, `points`, `verdict`, `on_public_tests` and `groups`, which the full report
 * has too. */
json_t *describe_score(const StudentReport *report);

/* The members `test`, `group`, `score`, `verdict` and `skipped`, which it has too. */
json_t *describe_test(const StudentReport *report, int number);

/* The members `language` and `compiler_output`. A member whose argument is NULL is left out. */
json_t *describe_source(const char *language, const Excerpt *compiler_output);

/* Adds the members that the full report has too: `language`, `compiler_output`, `file`, `line`,
 * `files`, `passed_over`, `hints`, `example` and `public_test`. */
json_t *with_advice(json_t *document, const StudentReport *report);

/* Writes the member `public_test` as text. The function writes nothing if there is no such test. */
void write_similar_test(Buffer *text, const StudentReport *report);

/* The two lists of files as text. The function writes nothing if there are no files. */
void write_files(Buffer *text, const StudentReport *report);

/* `format` matters only for FOR_STUDENT. Returns NULL, with the fault filled, if memory runs out.
 */
Stream *student_report_stream(const StudentReport *report, Audience audience, Format format,
                              Memory *memory, Fault *fault);
