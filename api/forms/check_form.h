/* The body of POST /{problem}/check and /diagnose: `input` and `output`, in either order. The
 * output is compared as it arrives, unless it comes first and must be kept. */
#pragma once

#include "api/base/buffer.h"
#include "api/builtin/checker.h"
#include "api/forms/form_reader.h"
#include "api/read/input.h"

typedef struct {
    FormReader reader;
    ReadOptions options;
    Memory *memory;
    Input *input;
    Fault input_fault; /* apart, since the input's reader may go on to replace it */
    Buffer *early_output;
    Checker checker;
} CheckForm;

/* `multipart_type` is as for form_reader_start. Everything lives in `memory`. Returns NULL with the
 * fault filled. */
CheckForm *check_form_open(const ReadOptions *options, const char *multipart_type, Memory *memory,
                           Fault *fault);

/* Returns NULL if there is a fault. The judgement lives in the form. */
const Judgement *check_form_finish(CheckForm *form);
