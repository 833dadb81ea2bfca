/* The state of one connection, and of the request that it is on. */
#pragma once

#include "server/admission.h"
#include "server/handler.h"
#include "server/respond.h"
#include "server/submissions.h"

typedef struct {
    int64_t started;
    bool begun;     /* the headers have been seen */
    bool preflight; /* to be answered by the server itself */
    bool early;     /* answered without reading the body */
    Headers headers;
    char id[LONGEST_REQUEST_ID + 1];
    LogEntry entry;
    Admission admission;
    Exchange exchange;
    RequestJob job; /* for a submission */
    Responder responder;
} RequestState;

/* Only the connection's own thread touches this, apart from `deadlines`. */
typedef struct {
    Server *server;
    struct MHD_Connection *handle;
    Deadlines deadlines;
    RequestState current;
} Connection;
