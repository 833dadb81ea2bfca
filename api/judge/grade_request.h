/* Reads the body of POST /{problem}/grade as its bytes arrive: multipart parts that are named by
 * test number, or a JSON object whose member `outputs` has such members. */
#pragma once

#include "api/judge/form.h"
#include "api/judge/grade.h"

typedef struct GradeRequest {
    Sink *sink; /* takes the body */
    Grade grade;
    Parts parts;
    size_t max_output, output_size;
    JsonWalk walk;
    bool seen_outputs;
    Form form;
} GradeRequest;

/* Call grade_start first. `multipart_type` is as for form_start. False if there is a fault. */
MUST_USE bool grade_request_start(GradeRequest *request, const char *multipart_type,
                                  size_t max_output);

/* Completes the grade. False if there is a fault. */
MUST_USE bool grade_request_finish(GradeRequest *request);
