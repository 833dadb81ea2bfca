/* solverd tests and solverd practice, which describe a problem's two sets of inputs. */
#include "api/builtin/practice.h"
#include "api/write/scoring.h"
#include "cli/commands.h"
#include "cli/files.h"

typedef Stream *Description(const Problem *problem, Format format, Memory *memory, Fault *fault);

static int describe(char **arguments, Description *description, Fault *fault) {
    Flag json = FLAG_JSON;
    const Problem *problem = parse_problem_arguments(arguments, &json, 1, fault);
    Memory memory = {0};
    if (problem) {
        write_stream(description(problem, format_of(&json), &memory, fault), stdout, fault);
    }
    memory_release(&memory);
    return exit_code_of(fault);
}

int command_tests(char **arguments, Fault *fault) {
    return describe(arguments, scoring_stream, fault);
}

int command_practice(char **arguments, Fault *fault) {
    return describe(arguments, practice_stream, fault);
}
