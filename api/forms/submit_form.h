/* The body of POST /{problem}/submit. The student's files come as one or more fields `source`, or
 * as the members of the JSON object `files`. `language` is needed if no file's name tells it. */
#pragma once

#include "api/files/file_set.h"
#include "api/forms/form_reader.h"

enum { LONGEST_SUBMISSION = 16 * 1024 * 1024 }; /* as it is sent */

typedef struct {
    char *name;    /* may be empty */
    char *content; /* is cut short if the file is too long to be used */
    size_t size, room;
} Upload;

typedef struct {
    FormReader reader;
    Upload *uploads;
    size_t upload_count;
    char language_name[32];
    /* submit_form_finish fills these members: */
    FileSet files;
    LanguageId language; /* NO_LANGUAGE unless the form names one */
} SubmitForm;

/* `multipart_type` is as for form_reader_start. The body has at most `length` bytes. Returns NULL
 * if there is a fault. */
SubmitForm *submit_form_open(const char *multipart_type, size_t length, Memory *memory,
                             Fault *fault);

/* Returns false if there is a fault. */
MUST_USE bool submit_form_finish(SubmitForm *form);
