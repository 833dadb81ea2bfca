/* The document of GET /problems, made from the problems' tables. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/memory.h"

/* NULL with the fault filled if memory runs out. */
Source *catalog_source(Memory *memory, Fault *fault);
