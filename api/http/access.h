/* Decides what each caller may do. No other code compares a caller with a route. */
#pragma once

#include "api/http/call.h"

/* `stranger_is_welcome` is the server's --public. Returns false, with the call's fault filled, if
 * the call's caller may not make the request. */
MUST_USE bool check_access(Call *call, bool stranger_is_welcome);
