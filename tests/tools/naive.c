/* naive PROBLEM [MISTAKE] is a contestant's program: the problem's literal solver, right or with
 * one known mistake. naive PROBLEM --list prints the ids of the mistakes and the other readings. */
#include "tests/support/problems.h"

int main(int argc, char **argv) {
    const Problem *problem = argc > 1 ? problem_named(argv[1]) : NULL;
    if (problem && argc > 2 && strcmp(argv[2], "--list") == 0) {
        for (size_t i = 0; i < problem->literal->cause_count; i++) {
            puts(problem->literal->causes[i].id);
        }
        return 0;
    }
    size_t cause = problem && argc > 2 ? cause_named(problem, argv[2]) : NO_CAUSE;
    if (!problem || (argc > 2 && cause == NO_CAUSE)) {
        fputs("usage: naive PROBLEM [MISTAKE | --list]\n", stderr);
        return 2;
    }
    const char *output = literal_output(problem, read_open_file(stdin).data, cause);
    return !output || fputs(output, stdout) < 0;
}
