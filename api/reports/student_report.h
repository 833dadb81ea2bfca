/* All that a student may see of a grade, and the forms in which they see it. Of a scored test there
 * is only its verdict. The rest comes from the practice set and the compiler. */
#pragma once

#include "api/reports/hint.h"

typedef enum { FOR_TEACHER, FOR_STUDENT, FOR_GRADESCOPE, FOR_PRAIRIELEARN, AUDIENCES } Audience;

extern const char *const report_names[AUDIENCES];

/* `text` is the parameter as the user gave it. If it is NULL, `kind` stays as it is. */
MUST_USE bool report_parse(const char *text, Audience *audience, Fault *fault);

/* The two graders take only JSON. */
static inline Format report_format(Audience audience, Format asked) {
    return audience == FOR_TEACHER || audience == FOR_STUDENT ? asked : FORMAT_JSON;
}

typedef struct {
    const char *group, *verdict;
    int score, points;
} TestMark;

typedef struct {
    const char *name;
    int first, last; /* its tests */
    int score, points;
} GroupMark;

typedef struct {
    const char *problem;
    const char *language; /* of a source, or NULL */
    int score, points;
    TestMark tests[LAST_SCORED + 1]; /* by number */
    GroupMark groups[LAST_SCORED];
    size_t group_count;
    bool practised; /* there are outputs for the practice set */
    bool compile_error;
    Printable compiler_output;
    Hints hints;
} StudentReport;

/* The members `score`, `points` and `groups`, which the full report has too. */
json_t *describe_score(const StudentReport *report);

/* `format` matters only for FOR_STUDENT. NULL, with the fault filled, if memory runs out. */
Stream *student_report_stream(const StudentReport *report, Audience audience, Format format,
                              Memory *memory, Fault *fault);
