/* How the server is configured (docs/running-a-server.md). */
#pragma once

#include <stdint.h>

#include "api/builtin/seed.h"
#include "api/grading/served_problem.h"

enum { MAX_ORIGINS = 32 };

typedef struct {
    const char *host;
    const char *announced_host; /* for the line that says where it listens */
    uint16_t port;              /* 0 picks a free one */
    size_t max_body, memory_budget;
    unsigned idle_timeout, request_timeout, stop_timeout; /* in seconds */
    Bytes origins[MAX_ORIGINS];                           /* allowed by CORS; may include "*" */
    size_t origin_count;
    const char *token;         /* NULL if none is required */
    const char *student_token; /* NULL if students may not submit */
    bool secret_tries;         /* the students' tries run on the scored tests */
    bool is_public;            /* only what is secret or costly needs the token */
    bool has_course_seed;
    Seed course_seed;
    bool run_programs;
    double time_factor;            /* 0 if none is given */
    size_t jobs, max_queue;        /* submissions that are graded at once, and that wait */
    const ServedProblem *problems; /* the teacher's own */
    size_t problem_count;
    Bytes secret_paths; /* where those problems lie, each with a NUL after it */
} Settings;
