/* The HTTP server, as the command line sees it. */
#pragma once

#include "server/settings.h"

/* Serves until SIGTERM or SIGINT. Returns false, after one line on stderr, if it cannot start. */
bool server_run(const Settings *settings);

/* Asks the server at this host and port for /health. If it is not healthy, says why on stderr. */
bool server_is_healthy(const char *host, uint16_t port);
