/* Small JSON documents, built with jansson. Each function takes over the values that it is given,
 * any of which may be NULL because memory ran out, and then returns NULL itself. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/memory.h"

/* jansson's own type. Other layers build a document with these functions alone. */
typedef struct json_t json_t;

json_t *document_start(void);
json_t *list_start(void);
json_t *describe_text(const char *text);

/* A whole number is written without a decimal point. */
json_t *describe_number(double value);

json_t *with_text(json_t *object, const char *name, const char *text);
json_t *with_integer(json_t *object, const char *name, int64_t value);
json_t *with_boolean(json_t *object, const char *name, bool value);
json_t *with_null(json_t *object, const char *name);
json_t *with_member(json_t *object, const char *name, json_t *value);
json_t *with_members(json_t *object, json_t *more);
json_t *with_item(json_t *array, json_t *value);

/* The document on one line. With NULL, the fault is filled. */
Stream *document_stream(json_t *document, Memory *memory, Fault *fault);
