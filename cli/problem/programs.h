/* The teacher's own programs in a problem: its validators, and its solutions, right and wrong. Each
 * function that fails fills the package's fault. */
#pragma once

#include "cli/problem/package.h"

/* Finds the validators and the solutions, and reads the solutions' hints. */
MUST_USE bool find_programs(ProblemPackage *package);

/* Reads a program's files into a set. With `every_file`, the set also gets the files that are no
 * code. */
MUST_USE bool read_program(ProblemPackage *package, const PackageProgram *program, bool every_file,
                           FileSet *set);

/* Reads a solution as a student's submission. The submission has no files if solverd does not know
 * the solution's language. */
MUST_USE bool read_solution(ProblemPackage *package, const PackageProgram *solution, Memory *memory,
                            Submission *submission);

/* Grades on all cores each solution that is `wanted`. A solution's mark and its fault go to its own
 * place in `marks` and in `faults`. The marks keep none of their texts. */
MUST_USE bool grade_solutions(ProblemPackage *package, const GradingTerms *terms,
                              const bool *wanted, Mark *marks, Fault *faults);
