/* The little of HTTP's header syntax that the routes need. */
#pragma once

#include "api/base/bytes.h"
#include "api/job.h"

/* Finds `name=value` among the parameters after the first semicolon. Strips the value's quotes. */
bool header_parameter(Bytes header, const char *name, Bytes *value);

/* Text if the client ranks text/plain above JSON. `accept` may be NULL. */
Format accepted_format(const char *accept);
