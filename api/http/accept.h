#pragma once

#include "api/base/bytes.h"

/* Text if the Accept header ranks text/plain above JSON. `accept` may be NULL. */
Format accepted_format(const char *accept);

/* Whether the header names server-sent events. A wildcard does not count. */
bool accepts_events(const char *accept);
