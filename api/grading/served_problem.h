/* A teacher's own problem, as a server offers it. The replies about the problem are made before the
 * server starts. */
#pragma once

#include "api/grading/suite.h"

enum { LONGEST_PROBLEM_NAME = 32 };

typedef struct {
    const TestSuite *suite; /* only a worker may open its tests */
    const char *title;
    Bytes practice[2];    /* by Format */
    Bytes markdown, html; /* the statement; `data` is NULL if there is none */
} ServedProblem;
