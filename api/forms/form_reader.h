/* Reads a form, multipart or JSON, as its bytes arrive. */
#pragma once

#include "api/forms/json_form.h"
#include "api/forms/multipart.h"
#include "api/read/decoder.h"

typedef struct {
    FormFields fields;
    Sink *sink; /* takes the body */
    bool is_multipart;
    Multipart multipart;
    JsonForm json;
    Decoder decoder;
    ParseWindow window;
} FormReader;

/* `multipart_type` is the Content-Type of a multipart body, or NULL for JSON. Both functions return
 * false if there is a fault. */
MUST_USE bool form_reader_start(FormReader *reader, const FormType *type,
                                const char *multipart_type, Fault *fault);
MUST_USE bool form_reader_finish(FormReader *reader);
