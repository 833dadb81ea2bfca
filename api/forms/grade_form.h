/* The body of POST /{problem}/grade: outputs that are named by test, as multipart fields or as the
 * members of the JSON member `outputs`, and the runs that failed as the field `failures`. */
#pragma once

#include "api/forms/form_reader.h"
#include "api/grading/grade.h"

typedef struct {
    FormReader reader;
    Grade *grade;
    size_t max_output;
    size_t size; /* of the open field so far */
    char failures[4096];
    /* The open output: */
    int number;
    enum { HOLDING_BACK, JUDGING, JUDGED } stage;
    Checkpoint before_test;
    OpenTest test;
    /* A test can take megabytes of the memory budget. A client that sends a few bytes and then
     * stalls must not hold that much. So the start of an output is held back in this buffer, and
     * the test is opened only once the buffer has a twelfth of the test's size. */
    Buffer *held_back;
    size_t most_held_back;
} GradeForm;

/* `multipart_type` is as for form_reader_start. The form lives in the grade's memory. Returns NULL
 * if there is a fault. */
GradeForm *grade_form_open(Grade *grade, const char *multipart_type, size_t max_output);

/* Finishes the grade. Returns false if there is a fault. */
MUST_USE bool grade_form_finish(GradeForm *form);
