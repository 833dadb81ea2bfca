/* naive PROBLEM [MISTAKE]: a contestant's program for the tests of `solverd stress`. */
#include "tests/naive/naive.h"

int main(int argc, char **argv) {
    for (int problem = 0; problem < 3 && argc > 1; problem++) {
        const Naive *solver = naive(problem);
        for (int mistake = 0; mistake < solver->mistake_count; mistake++) {
            if (strcmp(argv[1], solver->problem) == 0 &&
                strcmp(argc > 2 ? argv[2] : "NONE", solver->mistakes[mistake]) == 0) {
                const char *output = solver->solve(read_stream(stdin).data, mistake);
                return !output || fputs(output, stdout) < 0;
            }
        }
    }
    return 2;
}
