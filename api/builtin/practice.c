#include "api/builtin/practice.h"

#include "api/embedded/assets.h"
#include "api/read/input.h"

static Bytes take_input(Bytes *rest) {
    const char *gap = memmem(rest->data, rest->size, "\n\n", 2);
    Bytes input = bytes_first(*rest, gap ? (size_t)(gap - rest->data) + 1 : rest->size);
    *rest = bytes_after(*rest, input.size + (gap != NULL));
    return input;
}

int practice_count(const Problem *problem) {
    int count = 0;
    for (Bytes rest = problem_file(problem->name, "practice.txt"); take_input(&rest).size > 0;) {
        count++;
    }
    return count;
}

Bytes practice_input(const Problem *problem, int index) {
    Bytes rest = problem_file(problem->name, "practice.txt");
    while (--index > 0) {
        take_input(&rest);
    }
    return take_input(&rest);
}

bool practice_start(const Problem *problem, int index, Memory *memory, Solver *solver,
                    Fault *fault) {
    ReadOptions options = {.problem = problem, .to_diagnose = true};
    return input_read(practice_input(problem, index), options, memory, solver, fault);
}
