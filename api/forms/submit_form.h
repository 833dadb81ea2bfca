/* The body of POST /{problem}/submit: the field `source`, and `language` unless the source is a
 * file whose name tells it. */
#pragma once

#include "api/forms/form_reader.h"
#include "solvers/core/allowance.h"
#include "solvers/core/memory.h"

typedef struct {
    FormReader reader;
    Memory *memory;
    char *source;
    size_t size, room;
    char language[32];
    char file_name[64]; /* its end, if it is longer */
} SubmitForm;

/* `multipart_type` is as for form_reader_start. NULL if there is a fault. Finish it with
 * form_reader_finish. */
SubmitForm *submit_form_open(const char *multipart_type, Memory *memory, Fault *fault);
