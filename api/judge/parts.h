/* Takes the named parts of a request's body, one after another, whether it is multipart or JSON. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/fault.h"

/* Each function returns false if it has filled the fault. */
typedef struct Parts {
    bool (*open)(struct Parts *parts, Bytes name);
    bool (*write)(struct Parts *parts, Bytes bytes);
    bool (*close)(struct Parts *parts);
    const char *naming; /* says how to name them, for messages */
    Fault *fault;
    bool settled; /* the rest of the open part can change nothing; `open` clears it */
} Parts;
