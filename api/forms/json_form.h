/* Reads a form that is sent as a JSON object. */
#pragma once

#include "api/forms/form_fields.h"
#include "api/read/json_walk.h"

typedef struct {
    JsonWalk walk;
    JsonVisitor visitor;
    FormFields *fields;
    size_t object_line; /* where the open field starts if it is an object, or else 0 */
} JsonForm;

Parser *json_form_start(JsonForm *form, FormFields *fields);
