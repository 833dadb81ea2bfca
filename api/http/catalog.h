/* The document of GET /problems, made from the problems' tables. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/memory.h"

/* NULL with the fault filled if memory runs out. */
Stream *catalog_stream(Memory *memory, Fault *fault);
