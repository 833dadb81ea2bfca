/* Reads a body of named parts, multipart or JSON, as its bytes arrive. */
#pragma once

#include "api/judge/multipart.h"
#include "api/read/decoder.h"
#include "api/read/json_walk.h"

typedef struct {
    Parts *parts;
    JsonWalk *walk; /* NULL for a multipart body */
    Multipart multipart;
    Decoder decoder;
    ParseWindow window;
} Form;

/* `multipart_type` is the Content-Type of a multipart body. If it is NULL, the body is JSON, and
 * goes to `walk`, whose visitor hands it on to the parts. Returns the body's sink, or NULL with the
 * fault filled. */
Sink *form_start(Form *form, const char *multipart_type, Parts *parts, JsonWalk *walk);

/* False if there is a fault. */
MUST_USE bool form_finish(Form *form);
