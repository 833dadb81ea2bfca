/* Reads a multipart/form-data body (RFC 2046 and 7578) as a form. libmicrohttpd has a reader too,
 * but it belongs to the server layer and does not say where a body is broken. */
#pragma once

#include "api/forms/form_fields.h"
#include "api/read/parse_window.h"

enum { LONGEST_BOUNDARY = 70 };

typedef enum {
    IN_PREAMBLE,
    AFTER_DELIMITER,
    IN_HEADERS,
    AT_BLANK_LINE,
    IN_CONTENT,
    IN_EPILOGUE
} MultipartState;

typedef struct {
    Parser parser;
    FormFields *fields;
    MultipartState state;
    bool in_part; /* the content goes to `fields`; otherwise it is passed over */
    char delimiter[LONGEST_BOUNDARY + 5]; /* CRLF, two hyphens and the boundary */
} Multipart;

/* Returns the parser, or NULL if the Content-Type has no usable boundary. Feed it CRLF before the
 * body, so that the first delimiter looks like the others. */
Parser *multipart_start(Multipart *multipart, const char *content_type, FormFields *fields);
