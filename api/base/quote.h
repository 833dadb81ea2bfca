/* Makes a user's bytes safe to show in a message: short, and printable ASCII only. */
#pragma once

#include "api/base/bytes.h"

typedef struct {
    char text[96];
} Quoted;

/* In double quotes. Other characters appear as \n or \u00e9, and bytes that are not UTF-8 as \xff.
 * The result is a value, so `quote(bytes).text` can be passed straight to printf. */
Quoted quote(Bytes bytes);

/* Without the quotes and with more room, for a library's message that may repeat the input. */
Quoted escape(Bytes bytes);
