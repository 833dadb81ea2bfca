/* Reads a problem's input, JSON or contest text in any accepted encoding, as its bytes arrive. */
#pragma once

#include "api/read/builder.h"

typedef struct Input Input;

/* The memory that reading and answering an input with these options takes. */
MemoryNeed input_need(const ReadOptions *options);

/* Everything lives in `memory`. Returns NULL with the fault filled if that runs out. */
Input *input_open(const ReadOptions *options, Memory *memory, Fault *fault);

Sink *input_sink(Input *input);

/* Call once, after the last bytes or when the sink wants no more. Checks the problem's rules and
 * starts its solver. False if there is a fault. */
MUST_USE bool input_finish(Input *input, Solver *solver);

/* All three steps, for an input that is already in memory. */
MUST_USE bool input_read(Bytes bytes, ReadOptions options, Memory *memory, Solver *solver,
                         Fault *fault);
