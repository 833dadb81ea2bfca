/* What each route does. */
#pragma once

#include "api/http/call.h"

typedef struct {
    /* Once the body has been read: fills the reply, unless it leaves a fault. */
    void (*respond)(Call *call);
    /* For a POST: returns what takes the body, or NULL with the fault filled. */
    Sink *(*open_body)(Call *call);
} Handler;

extern const Handler handlers[ROUTE_KINDS];
