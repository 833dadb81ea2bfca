/* The body of POST /{problem}/grade: outputs that are named by test, as multipart fields or as the
 * members of the JSON member `outputs`, and the runs that failed as the field `failures`. */
#pragma once

#include "api/forms/form_reader.h"
#include "api/grading/grade.h"

typedef struct {
    FormReader reader;
    Grade grade;
    size_t max_output, size;                      /* of the open field */
    enum { HOLDING_BACK, JUDGING, JUDGED } stage; /* of the open output */
    /* A test can take megabytes, which a client that stalls must not get for a few bytes. So the
     * start of an output is held back, and the test is made once that is a twelfth of its size. */
    Buffer *held_back;
    size_t most_held_back;
    char failures[4096];
} GradeForm;

/* Call grade_start first. `multipart_type` is as for form_reader_start. False if there is a fault.
 */
MUST_USE bool grade_form_start(GradeForm *form, const char *multipart_type, size_t max_output);

/* Completes the grade. False if there is a fault. */
MUST_USE bool grade_form_finish(GradeForm *form);
