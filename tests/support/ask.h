/* Sends a request straight to the API layer, with no socket. It aborts if the request holds more
 * memory than it said it would, or raises its claim late, since the server's freedom from deadlock
 * rests on that. */
#pragma once

#include <jansson.h>

#include "api/http/call.h"
#include "tests/support/text.h"

typedef struct {
    const char *target; /* the path and an unescaped query */
    Bytes body;         /* with no data, the method is GET */
    const char *accept, *content_type, *content_encoding;
    size_t piece;     /* the body arrives in pieces of this size; 0 for all at once */
    bool brief;       /* take only the first piece of the answer */
    size_t fill_room; /* if not 0, later pieces are filled into a buffer of just this size */
    size_t cancel_at; /* if not 0, the work is cancelled when it has asked about this often */
    ServerHooks hooks;
} Question;

typedef struct {
    unsigned status;
    const char *content_type;
    Text body;
    size_t memory; /* the most that it held */
    size_t claim;  /* the most that it said it might hold */
} Answer;

Answer ask(Question question);

/* These ask for JSON and for text. */
Answer post(const char *target, const char *body);
Answer post_for_text(const char *target, const char *body);

const char *generated(const char *problem, const char *profile, unsigned seed, const char *accept);

/* The value that a path such as "error/line" leads to in a JSON text: a string as it is, anything
 * else as compact JSON, or "(absent)". */
const char *member(Text json, const char *path);
