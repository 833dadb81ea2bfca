/* The two parts of a check request, `input` and `output`, in either order. The output is compared
 * as it arrives, unless it comes first and must be kept. */
#pragma once

#include "api/base/buffer.h"
#include "api/judge/checker.h"
#include "api/read/input.h"

typedef enum { PART_INPUT, PART_OUTPUT, PARTS } Part;

typedef struct {
    ReadOptions options;
    Memory *memory;
    Fault *fault;
    Part part; /* the one being read */
    bool seen[PARTS];
    Input *input;
    Fault input_fault; /* apart, since the input's reader may go on to replace it */
    Buffer *early_output;
    Checker checker;
} Submission;

/* Each returns false if there is a fault. */
MUST_USE bool submission_open_part(Submission *submission, Bytes name);
MUST_USE bool submission_write(Submission *submission, Bytes bytes);
MUST_USE bool submission_close_part(Submission *submission);

/* NULL if there is a fault. */
const Verdict *submission_finish(Submission *submission);
