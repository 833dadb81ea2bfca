/* What each route does, once its body has been read. */
#pragma once

#include "api/http/exchange.h"

/* Fills the exchange's reply, unless it leaves a fault. */
void handle_route(Exchange *exchange);
