#include "server/metrics.h"

#include <inttypes.h>
#include <stdlib.h>

#include "api/base/clock.h"
#include "api/http/routes.h"

static const unsigned statuses[] = {200, 204, 400, 401, 403, 404, 405,
                                    408, 413, 415, 422, 499, 503};
static const int64_t bucket_ms[] = {1, 5, 25, 100, 250, 1000, 2500, 10000, 60000};

struct RouteMetrics {
    _Atomic uint64_t by_status[COUNT_OF(statuses)];
    _Atomic uint64_t by_duration[COUNT_OF(bucket_ms) + 1];
    _Atomic uint64_t duration;
};

RouteMetrics *metrics_create(void) {
    return calloc(route_count(), sizeof(RouteMetrics));
}

void metrics_count(RouteMetrics *metrics, const LogEntry *entry) {
    RouteMetrics *route = &metrics[entry->route];
    size_t status = 0;
    while (status + 1 < COUNT_OF(statuses) && statuses[status] != entry->status) {
        status++;
    }
    size_t bucket = 0;
    while (bucket < COUNT_OF(bucket_ms) && entry->duration > bucket_ms[bucket] * MILLISECOND) {
        bucket++;
    }
    route->by_status[status]++;
    route->by_duration[bucket]++;
    route->duration += (uint64_t)entry->duration;
}

static void declare(Buffer *buffer, const char *name, const char *type, const char *help) {
    buffer_print(buffer, "# HELP solverd_%s %s\n# TYPE solverd_%s %s\n", name, help, name, type);
}

static void write_single(Buffer *buffer, const char *name, const char *type, uint64_t value,
                         const char *help) {
    declare(buffer, name, type, help);
    buffer_print(buffer, "solverd_%s %" PRIu64 "\n", name, value);
}

static void write_counts(Buffer *buffer, const RouteMetrics *route, const char *label) {
    for (size_t i = 0; i < COUNT_OF(statuses); i++) {
        uint64_t count = route->by_status[i];
        if (count > 0) {
            buffer_print(buffer, "solverd_requests_total{route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                         label, statuses[i], count);
        }
    }
}

static void write_histogram(Buffer *buffer, const RouteMetrics *route, const char *label) {
    static const char name[] = "solverd_request_duration_seconds";
    uint64_t count = 0;
    for (size_t i = 0; i < COUNT_OF(bucket_ms); i++) {
        count += route->by_duration[i];
        buffer_print(buffer, "%s_bucket{route=\"%s\",le=\"%g\"} %" PRIu64 "\n", name, label,
                     (double)bucket_ms[i] / 1000, count);
    }
    count += route->by_duration[COUNT_OF(bucket_ms)];
    buffer_print(buffer, "%s_bucket{route=\"%s\",le=\"+Inf\"} %" PRIu64 "\n", name, label, count);
    buffer_print(buffer, "%s_sum{route=\"%s\"} %.6f\n", name, label,
                 (double)route->duration / SECOND);
    buffer_print(buffer, "%s_count{route=\"%s\"} %" PRIu64 "\n", name, label, count);
}

static void for_each_route(Buffer *buffer, const RouteMetrics *metrics,
                           void (*write)(Buffer *, const RouteMetrics *, const char *)) {
    for (size_t i = 0; i < route_count(); i++) {
        char label[ROUTE_LABEL_SIZE];
        route_label(i, label);
        write(buffer, &metrics[i], label);
    }
}

void metrics_write(const RouteMetrics *metrics, const ServerFigures *figures, Buffer *buffer) {
    BudgetUse budget = figures->budget;
    ConnectionCounts counts = figures->counts;
    declare(buffer, "requests_total", "counter", "Requests that have ended.");
    for_each_route(buffer, metrics, write_counts);
    declare(buffer, "request_duration_seconds", "histogram",
            "Time from the request line to the last byte of the reply.");
    for_each_route(buffer, metrics, write_histogram);
    write_single(buffer, "requests_in_flight", "gauge", counts.requests, "Requests not yet ended.");
    write_single(buffer, "connections", "gauge", counts.connections, "Open connections.");
    write_single(buffer, "connections_refused_total", "counter", figures->refused_connections,
                 "Connections closed at once, for lack of descriptors, threads or memory.");
    write_single(buffer, "memory_budget_bytes", "gauge", budget.size, "The memory budget.");
    write_single(buffer, "memory_used_bytes", "gauge", budget.used, "The part of it in use.");
    write_single(buffer, "memory_peak_bytes", "gauge", budget.peak, "The most of it ever in use.");
    write_single(buffer, "requests_waiting", "gauge", budget.waiting,
                 "Requests waiting for memory.");
    write_single(buffer, "requests_waiting_for_core", "gauge", figures->cores.waiting,
                 "Grades and diagnoses waiting for a core.");
    write_single(buffer, "submission_jobs", "gauge", figures->jobs.places,
                 "Submissions that may be graded at once.");
    write_single(buffer, "submissions_running", "gauge", figures->jobs.taken,
                 "Submissions being graded.");
    write_single(buffer, "submissions_waiting", "gauge", figures->jobs.waiting,
                 "Submissions waiting for their turn.");
    write_single(buffer, "log_dropped_lines_total", "counter", figures->dropped_lines,
                 "Log lines lost because they could not be written in time.");
}
