/* Small JSON documents, built with jansson. Each function takes over the values that it is given,
 * any of which may be NULL because memory ran out, and then returns NULL itself. */
#pragma once

#include <jansson.h>

#include "api/base/bytes.h"
#include "solvers/core/memory.h"

json_t *with_member(json_t *object, const char *name, json_t *value);
json_t *with_members(json_t *object, json_t *more);
json_t *with_item(json_t *array, json_t *value);

/* The document on one line. With NULL, the fault is filled. */
Source *document_source(json_t *document, Memory *memory, Fault *fault);
