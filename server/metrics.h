/* Counts requests, and writes the Prometheus text of GET /metrics. Labels come from the fixed lists
 * of routes and statuses, never from a request. */
#pragma once

#include "api/buffer.h"
#include "server/budget.h"
#include "server/log.h"
#include "server/watch.h"

typedef struct RouteMetrics RouteMetrics;

/* One for each route. NULL if memory runs out. Release it with free. */
RouteMetrics *metrics_create(void);

void metrics_count(RouteMetrics *metrics, const Record *record);

void metrics_write(const RouteMetrics *metrics, BudgetUse budget, Census census,
                   uint64_t dropped_lines, Buffer *buffer);
