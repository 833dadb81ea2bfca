/* What a route answers, and the small JSON documents among those answers. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/fault.h"

#define TYPE_JSON "application/json"
#define TYPE_EVENTS "text/event-stream"
#define TYPE_TEXT "text/plain; charset=utf-8"

typedef struct {
    unsigned status;
    const char *content_type;
    const char *accept_encoding; /* for that header, if the body's encoding was refused */
    Bytes body;                  /* all of it, or its first piece */
    Stream *rest;                /* the other pieces, or NULL */
    /* The work goes on while this reply is sent. So each piece is sent as soon as it is made, and
     * the call may take more memory. */
    bool is_live;
    size_t retry_after; /* for a 503, in seconds; 0 for the shortest wait */
    /* Small documents live here, so that an error can be written when memory has run out. */
    char text[2048];
} Reply;

/* The bytes must last as long as the reply. */
void reply_bytes(Reply *reply, const char *content_type, Bytes body);
void reply_stream(Reply *reply, const char *content_type, Stream *stream);

/* An RFC 9457 error. */
void reply_fault(Reply *reply, const Fault *fault);

/* `fault` says why the input is invalid, or is of kind FAULT_NONE. */
void reply_validity(Reply *reply, const Fault *fault);

/* `student_tries` is NULL if students may not submit. */
void reply_health(Reply *reply, bool stopping, unsigned languages, const char *student_tries);
