/* Hands a reply to libmicrohttpd, with the server's own headers. */
#pragma once

#include "server/deadlines.h"
#include "server/headers.h"
#include "server/log.h"

/* What sending a reply needs to know. This struct, and all that the struct points at, must last
 * until the request ends. */
typedef struct {
    const Settings *settings;
    const Headers *headers; /* of the request */
    const Route *route;
    Reply *reply;
    LogEntry *entry; /* gives the method and the id, and gets the status and the bytes sent */
    Deadlines *deadlines;
    bool preflight; /* the request is a CORS preflight */
    bool closing;   /* the connection is to be closed afterwards */
} Responder;

enum MHD_Result respond(struct MHD_Connection *handle, Responder *responder);

/* A 503 for a connection that there was no memory to keep track of. */
enum MHD_Result respond_out_of_memory(struct MHD_Connection *handle);
