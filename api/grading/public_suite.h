/* A suite for students' own tries on a teacher's problem. The suite scores a program on the
 * problem's public tests, each with an equal share of the points, and can open no secret test. */
#pragma once

#include "api/grading/suite.h"

/* `whole` must have a public test. The result lives in `memory`, and has the recipe of `whole`.
 * Returns NULL with the fault filled. */
const TestSuite *public_suite_of(const TestSuite *whole, Memory *memory, Fault *fault);
