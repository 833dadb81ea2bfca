#include "api/http/routes.h"

#include <string.h>

enum { ROUTES_PER_PROBLEM = ROUTE_KINDS - ROUTE_SOLVE };

#define READING "GET, HEAD"

static const struct {
    const char *path; /* for a problem's route, what follows its name */
    const char *methods;
} table[ROUTE_KINDS] = {
    [ROUTE_NONE] = {"unknown", ""},
    [ROUTE_ASSET] = {"static", READING},
    [ROUTE_HEALTH] = {"/health", READING},
    [ROUTE_METRICS] = {"/metrics", READING},
    [ROUTE_PROBLEMS] = {"/problems", READING},
    [ROUTE_SOLVE] = {"", "POST"},
    [ROUTE_VALIDATE] = {"/validate", "POST"},
    [ROUTE_CHECK] = {"/check", "POST"},
    [ROUTE_GENERATE] = {"/generate", READING},
    [ROUTE_EXPLAIN] = {"/explain", "POST"},
};

Route route_find(const char *path) {
    for (size_t i = 0; i < problem_count && path[0] == '/'; i++) {
        size_t length = strlen(problems[i]->name);
        if (strncmp(path + 1, problems[i]->name, length) != 0) {
            continue;
        }
        for (RouteKind kind = ROUTE_SOLVE; kind < ROUTE_KINDS; kind++) {
            if (strcmp(path + 1 + length, table[kind].path) == 0) {
                return (Route){kind, problems[i], NULL, kind + i * ROUTES_PER_PROBLEM};
            }
        }
    }
    for (RouteKind kind = ROUTE_HEALTH; kind < ROUTE_SOLVE; kind++) {
        if (strcmp(path, table[kind].path) == 0) {
            return (Route){kind, NULL, NULL, kind};
        }
    }
    for (size_t i = 0; i < asset_count; i++) {
        if (strcmp(path, assets[i].path) == 0) {
            return (Route){ROUTE_ASSET, NULL, &assets[i], ROUTE_ASSET};
        }
    }
    return (Route){ROUTE_NONE, NULL, NULL, ROUTE_NONE};
}

const char *route_methods(const Route *route) {
    return table[route->kind].methods;
}

bool route_is_public(const Route *route) {
    return route->kind == ROUTE_ASSET || route->kind == ROUTE_HEALTH;
}

size_t route_count(void) {
    return ROUTE_SOLVE + problem_count * ROUTES_PER_PROBLEM;
}

void route_label(size_t number, char label[ROUTE_LABEL_SIZE]) {
    if (number >= ROUTE_SOLVE) {
        const Problem *problem = problems[(number - ROUTE_SOLVE) / ROUTES_PER_PROBLEM];
        label = stpcpy(stpcpy(label, "/"), problem->name);
        number = ROUTE_SOLVE + (number - ROUTE_SOLVE) % ROUTES_PER_PROBLEM;
    }
    stpcpy(label, table[number].path);
}
