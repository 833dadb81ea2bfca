/* The HTTP server, as the command line sees it. */
#pragma once

#include "server/settings.h"
#include "solvers/core/fault.h"

/* Serves until SIGTERM or SIGINT. Returns false, with the fault filled, if the server cannot start.
 */
bool server_run(const Settings *settings, Fault *fault);

/* Asks the server at this host and port for /health. If the server is not healthy, the fault says
 * why. */
bool server_is_healthy(const char *host, uint16_t port, Fault *fault);
