/* solverd solve and solverd explain. */
#include "api/write/answer.h"
#include "api/write/explanation.h"
#include "cli/commands.h"
#include "cli/files.h"

/* A flag belongs to a problem, which may be named after it. So look for the problem first. */
static const char *explain_flag(char **arguments) {
    for (; *arguments; arguments++) {
        const Problem *problem = problem_named(*arguments);
        if (problem) {
            return problem->explain_parameter.name;
        }
    }
    return NULL;
}

static int answer(char **arguments, bool explain, Fault *fault) {
    enum { JSON, PARAMETER };
    Flag flags[] = {
        [JSON] = FLAG_JSON, [PARAMETER] = {.name = explain ? explain_flag(arguments) : NULL}};
    Operands operands;
    const Problem *problem =
        parse_plain_arguments(arguments, flags, COUNT_OF(flags), 2, &operands, fault)
            ? parse_problem(operands.operands[0], fault)
            : NULL;
    Format format = format_of(&flags[JSON]);
    Memory memory = {0};
    Solver solver;
    if (problem && read_input(operands.operands[1], (ReadOptions){.problem = problem}, &memory,
                              &solver, fault)) {
        Stream *stream =
            explain ? explanation_stream(&solver, flags[PARAMETER].value, format, &memory, fault)
                    : answer_stream(&solver, format, &memory, fault);
        if (write_stream(stream, stdout, fault) && !explain && format == FORMAT_JSON) {
            putchar('\n');
        }
    }
    memory_release(&memory);
    return exit_code_of(fault);
}

int command_solve(char **arguments, Fault *fault) {
    return answer(arguments, false, fault);
}

int command_explain(char **arguments, Fault *fault) {
    return answer(arguments, true, fault);
}
