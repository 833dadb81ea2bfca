/* The HTTP server, as the command line sees it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "api/bytes.h"

enum { MAX_ORIGINS = 32 };

typedef struct {
    const char *host;
    uint16_t port; /* 0 picks a free one */
    size_t max_body, memory_budget;
    unsigned idle_timeout, request_timeout, stop_timeout; /* in seconds */
    Bytes origins[MAX_ORIGINS];                           /* allowed by CORS; may include "*" */
    size_t origin_count;
    const char *token; /* NULL if none is required */
} Settings;

/* Serves until SIGTERM or SIGINT. Returns false, after one line on stderr, if it cannot start. */
bool server_run(const Settings *settings);

/* Asks the server at this host and port for /health. If it is not healthy, says why on stderr. */
bool server_is_healthy(const char *host, uint16_t port);
