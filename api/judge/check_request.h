/* Reads the body of POST /{problem}/check, multipart or JSON, as its bytes arrive. */
#pragma once

#include "api/judge/checker.h"
#include "api/read/builder.h"

typedef struct CheckRequest CheckRequest;

/* `multipart_type` is the Content-Type of a multipart body, or NULL for JSON. Everything lives in
 * `memory`. Returns NULL with the fault filled. */
CheckRequest *check_request_open(const ReadOptions *options, const char *multipart_type,
                                 Memory *memory, Fault *fault);

Sink *check_request_sink(CheckRequest *request);

/* NULL if there is a fault. */
const Verdict *check_request_finish(CheckRequest *request);
