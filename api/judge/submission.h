/* The two parts of a check request, `input` and `output`, in either order. The output is compared
 * as it arrives, unless it comes first and must be kept. */
#pragma once

#include "api/base/buffer.h"
#include "api/judge/diagnosis.h"
#include "api/judge/parts.h"
#include "api/read/input.h"

typedef enum { PART_INPUT, PART_OUTPUT, PARTS } Part;

typedef struct {
    Parts parts;
    ReadOptions options;
    Memory *memory;
    Part part; /* the one being read */
    bool seen[PARTS];
    Input *input;
    Fault input_fault; /* apart, since the input's reader may go on to replace it */
    Buffer *early_output;
    Checker checker;
    Judged judged;
} Submission;

void submission_start(Submission *submission, const ReadOptions *options, Memory *memory,
                      Fault *fault);

/* Completes `judged`. False if a part is missing. */
MUST_USE bool submission_finish(Submission *submission);
