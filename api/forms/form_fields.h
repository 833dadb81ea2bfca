/* A form is a request's body with several named fields, as multipart or as a JSON object. A route
 * lists its fields in a table, and is handed each one's bytes as they arrive. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/fault.h"

/* What a field's value may be in JSON. */
typedef enum {
    STRING,
    STRING_OR_OBJECT, /* an object arrives as its own text */
    STRING_OR_ARRAY,  /* an array arrives as its items, with spaces between them */
    /* An object whose members are STRING_OR_ARRAY. In a multipart body, each of them is a field. */
    OBJECT_OF_OUTPUTS,
    OBJECT_OF_STRINGS,
    /* only in JSON */
} FormValue;

typedef struct {
    const char *name;
    FormValue value;
    bool optional;
    bool repeats; /* a multipart body may have the field several times */
} FormField;

typedef struct FormFields FormFields;

/* Each function returns false if it has filled the fault. */
typedef struct {
    const FormField *table;
    size_t count;
    const char *wanted; /* what the body should be, for messages */
    /* `name` differs from the field's own only for a member of an object. */
    bool (*open)(FormFields *fields, Bytes name);
    bool (*write)(FormFields *fields, Bytes bytes);
    bool (*close)(FormFields *fields);
} FormType;

struct FormFields {
    const FormType *type;
    Fault *fault;
    size_t current;  /* the open field's index in the table */
    unsigned seen;   /* a bit for each */
    Bytes file_name; /* of a multipart field, during `open`; may be empty */
    bool settled;    /* set by `write` when the rest of the open field can change nothing */
};

/* Makes the field with this name the current one, unless it is unknown or repeated. */
MUST_USE bool form_fields_select(FormFields *fields, Bytes name, bool multipart);

/* These three pass the current field on. */
bool form_fields_open(FormFields *fields, Bytes name);

static inline bool form_fields_write(FormFields *fields, Bytes bytes) {
    return fields->type->write(fields, bytes);
}

static inline bool form_fields_close(FormFields *fields) {
    return fields->type->close(fields);
}

/* False if a field is missing. */
MUST_USE bool form_fields_finish(const FormFields *fields, bool multipart);
