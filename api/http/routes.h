/* Which route a path names. */
#pragma once

#include "api/embedded/assets.h"
#include "api/grading/served_problem.h"
#include "solvers/core/problem.h"

typedef enum {
    ROUTE_NONE,
    ROUTE_ASSET,
    ROUTE_HEALTH,
    ROUTE_METRICS,
    ROUTE_PROBLEMS,
    /* From here on, each problem has one. */
    ROUTE_SOLVE,
    ROUTE_VALIDATE,
    ROUTE_CHECK,
    ROUTE_GENERATE,
    ROUTE_EXPLAIN,
    ROUTE_SCORING,
    ROUTE_TEST,
    ROUTE_STATEMENT,
    ROUTE_DIAGNOSE,
    ROUTE_GRADE,
    ROUTE_PRACTICE,
    ROUTE_SUBMIT,
    ROUTE_OUTPUT_NAME,
    ROUTE_KINDS
} RouteKind;

typedef struct {
    RouteKind kind;
    const Problem *problem;
    const Asset *asset;
    size_t number;    /* below route_count(); all assets share one, as do all unknown paths */
    const char *test; /* for ROUTE_TEST, the part of the path that should be its number */
    const ServedProblem *served; /* in place of `problem`, for a teacher's own */
} Route;

enum { ROUTE_LABEL_SIZE = 48 };

/* Gives routes to the teacher's own problems. Call this before the first request. */
void routes_add_problems(const ServedProblem *list, size_t count);

/* The teacher's problem with this index, or NULL past the last. */
const ServedProblem *served_problem(size_t index);

Route route_find(const char *path);

/* As the Allow header lists them. */
const char *route_methods(const Route *route);

enum { MAX_ROUTE_PARAMETERS = 2 };

/* The name of a query parameter that the route takes, or NULL past the last. */
const char *route_parameter(const Route *route, size_t index);

/* The longest body that it takes, given the server's --max-body. */
BodyLimit route_max_body(const Route *route, size_t max_body);

/* Whether it works long on few bytes, and so takes turns at the machine's cores. */
bool route_is_heavy(const Route *route);

/* A bounded set of names for logs and metrics: a path, "static" or "unknown". */
size_t route_count(void);
void route_label(size_t number, char label[ROUTE_LABEL_SIZE]);
