/* The hints for a teacher's problem. A student who has the same wrong outputs as a wrong solution
 * gets that solution's hint. The solutions are run only when a student has a wrong output. The
 * solutions' results are then kept at the start of the suite's shared file, for all the workers. */
#pragma once

#include "cli/problem/package.h"

/* How much of the shared file those results take. */
size_t room_for_results(const ProblemPackage *package);

/* The id of a solution's hint. */
const char *hint_id(const PackageProgram *solution);

/* The suite's find_mistakes. */
MUST_USE bool find_teacher_hints(const TestSuite *suite, const Evidence *evidence,
                                 const ExactCauses *causes, Memory *memory, Hints *hints,
                                 Fault *fault);
