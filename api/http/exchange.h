/* One request and its reply, in plain structs. The caller begins the exchange, writes the body,
 * finishes the exchange, sends the reply and ends the exchange. Every refusal is settled before the
 * reply's first byte. */
#pragma once

#include "api/http/call.h"
#include "api/read/gunzip.h"

typedef struct {
    Call call;
    Sink *sink; /* takes the body, or is NULL if the body is not wanted */
    Gunzip *gunzip;
} Exchange;

/* Fill the call's `hooks`, `request`, `route` and the memory's limiter and heap of a zeroed
 * Exchange first. A fault that is already set becomes the reply. Returns false if the request is
 * refused whatever its body. */
bool exchange_begin(Exchange *exchange);

void exchange_write(Exchange *exchange, Bytes bytes);

/* Makes `fault` the reply, whatever has happened so far, and frees the memory at once. */
void exchange_refuse(Exchange *exchange, const Fault *fault);

/* Fills the call's `reply`, which is valid until exchange_end. */
void exchange_finish(Exchange *exchange);

void exchange_end(Exchange *exchange);
