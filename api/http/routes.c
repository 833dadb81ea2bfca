#include "api/http/routes.h"

#include "api/forms/submit_form.h"

#include <string.h>

enum { ROUTES_PER_PROBLEM = ROUTE_KINDS - ROUTE_SOLVE };

#define READING "GET, HEAD"
#define TEST_PREFIX "/tests/"

static const struct {
    const char *path; /* for a problem's route, what follows its name */
    const char *methods;
    const char *parameters[MAX_ROUTE_PARAMETERS];
} table[ROUTE_KINDS] = {
    [ROUTE_NONE] = {"unknown", ""},
    [ROUTE_ASSET] = {"static", READING},
    [ROUTE_HEALTH] = {"/health", READING},
    [ROUTE_METRICS] = {"/metrics", READING},
    [ROUTE_PROBLEMS] = {"/problems", READING},
    [ROUTE_SOLVE] = {"", "POST"},
    [ROUTE_VALIDATE] = {"/validate", "POST", {"group"}},
    [ROUTE_CHECK] = {"/check", "POST"},
    [ROUTE_GENERATE] = {"/generate", READING, {"profile", "seed"}},
    [ROUTE_EXPLAIN] = {"/explain", "POST"},
    [ROUTE_SCORING] = {"/tests", READING},
    [ROUTE_TEST] = {TEST_PREFIX "{n}", READING, {"seed"}},
    [ROUTE_STATEMENT] = {"/statement", READING, {"format"}},
    [ROUTE_DIAGNOSE] = {"/diagnose", "POST"},
    [ROUTE_GRADE] = {"/grade", "POST", {"seed", "report"}},
    [ROUTE_PRACTICE] = {"/practice", READING},
    [ROUTE_OUTPUT_NAME] = {"/output-name", READING, {"file"}},
    [ROUTE_SUBMIT] = {"/submit", "POST", {"seed", "report"}},
};

static const ServedProblem *served;
static size_t served_count;

void routes_add_problems(const ServedProblem *list, size_t count) {
    served = list;
    served_count = count;
}

const ServedProblem *served_problem(size_t index) {
    return index < served_count ? &served[index] : NULL;
}

/* The teacher's problems are numbered after the built-in ones. */
static const char *name_of_problem(size_t index) {
    return index < problem_count ? problems[index]->name
                                 : served[index - problem_count].suite->plan.problem;
}

Route route_find(const char *path) {
    for (size_t i = 0; i < problem_count + served_count && path[0] == '/'; i++) {
        bool is_builtin = i < problem_count;
        size_t length = strlen(name_of_problem(i));
        if (strncmp(path + 1, name_of_problem(i), length) != 0) {
            continue;
        }
        const char *rest = path + 1 + length;
        for (RouteKind kind = ROUTE_SOLVE; kind < ROUTE_KINDS; kind++) {
            bool is_test = kind == ROUTE_TEST && bytes_start_with(bytes_of(rest), TEST_PREFIX);
            if (is_test || strcmp(rest, table[kind].path) == 0) {
                return (Route){kind,
                               is_builtin ? problems[i] : NULL,
                               NULL,
                               kind + i * ROUTES_PER_PROBLEM,
                               is_test ? rest + strlen(TEST_PREFIX) : NULL,
                               is_builtin ? NULL : &served[i - problem_count]};
            }
        }
    }
    for (RouteKind kind = ROUTE_HEALTH; kind < ROUTE_SOLVE; kind++) {
        if (strcmp(path, table[kind].path) == 0) {
            return (Route){kind, NULL, NULL, kind};
        }
    }
    for (size_t i = 0; i < assets_count; i++) {
        if (strcmp(path, assets[i].path) == 0) {
            return (Route){ROUTE_ASSET, NULL, &assets[i], ROUTE_ASSET};
        }
    }
    return (Route){ROUTE_NONE, NULL, NULL, ROUTE_NONE};
}

const char *route_methods(const Route *route) {
    return table[route->kind].methods;
}

const char *route_parameter(const Route *route, size_t index) {
    if (route->kind == ROUTE_EXPLAIN) {
        return index == 0 ? route->problem->explain_parameter.name : NULL;
    }
    return index < MAX_ROUTE_PARAMETERS ? table[route->kind].parameters[index] : NULL;
}

BodyLimit route_max_body(const Route *route, size_t max_body) {
    if (route->kind == ROUTE_SUBMIT && LONGEST_SUBMISSION < max_body) {
        return (BodyLimit){LONGEST_SUBMISSION,
                           "for a submission, in which each source may have 256 KiB"};
    }
    /* Each output may be as long as a body. One more such length is for the text between them. */
    if (route->kind == ROUTE_GRADE) {
        return (BodyLimit){(TEST_COUNT + 1) * max_body, "21 times --max-body"};
    }
    return (BodyLimit){max_body, "--max-body"};
}

bool route_is_heavy(const Route *route) {
    return route->kind == ROUTE_GRADE || route->kind == ROUTE_DIAGNOSE;
}

size_t route_count(void) {
    return ROUTE_SOLVE + (problem_count + served_count) * ROUTES_PER_PROBLEM;
}

void route_label(size_t number, char label[ROUTE_LABEL_SIZE]) {
    if (number >= ROUTE_SOLVE) {
        label = stpcpy(stpcpy(label, "/"),
                       name_of_problem((number - ROUTE_SOLVE) / ROUTES_PER_PROBLEM));
        number = ROUTE_SOLVE + (number - ROUTE_SOLVE) % ROUTES_PER_PROBLEM;
    }
    stpcpy(label, table[number].path);
}
