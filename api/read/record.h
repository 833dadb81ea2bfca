/* Reads the small JSON objects that solverd has stored itself, for the layers that may not use
 * jansson. api/write/document.h builds such objects. */
#pragma once

#include "api/base/bytes.h"

typedef struct json_t json_t;

/* The result is NULL unless the text is JSON. */
json_t *record_parse(Bytes text);
void record_free(json_t *record);

/* Each of these functions returns NULL, 0 or false if the record has no such member. */
json_t *record_member(const json_t *record, const char *name);
const char *record_text(const json_t *record, const char *name);
double record_number(const json_t *record, const char *name);
bool record_flag(const json_t *record, const char *name);
