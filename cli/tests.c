/* solverd tests and solverd practice, which describe a problem's two sets of inputs. */
#include "api/grading/practice.h"
#include "api/write/scoring.h"
#include "cli/commands.h"
#include "cli/files.h"

static int describe(char **arguments,
                    Stream *(*stream_of)(const Problem *, Format, Memory *, Fault *)) {
    Flag json = FLAG_JSON;
    const Problem *problem = parse_problem_arguments(arguments, &json, 1);
    if (!problem) {
        return EXIT_USAGE;
    }
    Memory memory = {0};
    Fault fault = {0};
    int code = print_stream(stream_of(problem, format_of(&json), &memory, &fault), &fault);
    memory_release(&memory);
    return code;
}

int command_tests(char **arguments) {
    return describe(arguments, scoring_stream);
}

int command_practice(char **arguments) {
    return describe(arguments, practice_stream);
}
