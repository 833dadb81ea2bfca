/* Splits a list such as a header's value or a flag's. */
#pragma once

#include "api/base/bytes.h"

/* Takes from `rest` up to the next separator outside quotes, and returns that, trimmed. Inside
 * quotes, a backslash escapes the next character. */
Bytes bytes_split(Bytes *rest, char separator);

/* Finds `name=value` among the parameters after the first semicolon. Strips the value's quotes. */
bool header_parameter(Bytes header, const char *name, Bytes *value);
