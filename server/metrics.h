/* Counts requests, and writes the Prometheus text of GET /metrics. Labels come from the fixed lists
 * of routes and statuses, never from a request. */
#pragma once

#include "api/base/buffer.h"
#include "server/budget.h"
#include "server/deadlines.h"
#include "server/log.h"
#include "server/queue.h"

typedef struct RouteMetrics RouteMetrics;

/* One for each route. NULL if memory runs out. Release it with free. */
RouteMetrics *metrics_create(void);

void metrics_count(RouteMetrics *metrics, const LogEntry *entry);

/* The figures that other parts of the server keep. */
typedef struct {
    BudgetUse budget;
    ConnectionCounts counts;
    uint64_t refused_connections, dropped_lines;
    QueueUse cores, jobs;
} ServerFigures;

void metrics_write(const RouteMetrics *metrics, const ServerFigures *figures, Buffer *buffer);
