/* Inflates a body that was sent with Content-Encoding: gzip, as it arrives. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/memory.h"

typedef struct Gunzip Gunzip;

/* More inflated bytes than the limit are refused. Everything lives in `memory`. Returns NULL
 * with the fault filled if that runs out. */
Gunzip *gunzip_open(Sink *next, BodyLimit limit, Memory *memory, Fault *fault);

Sink *gunzip_sink(Gunzip *gunzip);

/* Call after the last bytes, or when the sink wants no more. False if the stream is at fault, which
 * comes before anything that `next` may find wrong with a part of it. */
MUST_USE bool gunzip_finish(Gunzip *gunzip);
