/* Reads the body of POST /{problem}/check or /diagnose, multipart or JSON, as its bytes arrive. */
#pragma once

#include "api/judge/envelope.h"
#include "api/judge/form.h"

typedef struct CheckRequest {
    Sink *sink; /* takes the body */
    Submission submission;
    Envelope envelope;
    Form form;
} CheckRequest;

/* `multipart_type` is the Content-Type of a multipart body, or NULL for JSON. Everything lives in
 * `memory`. Returns NULL with the fault filled. */
CheckRequest *check_request_open(const ReadOptions *options, const char *multipart_type,
                                 Memory *memory, Fault *fault);

/* Completes `submission.judged`. False if there is a fault. */
MUST_USE bool check_request_finish(CheckRequest *request);
