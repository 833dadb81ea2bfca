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

static int answer(char **arguments, bool explain) {
    Flag flags[] = {FLAG_JSON, {.name = explain ? explain_flag(arguments) : NULL}};
    Operands operands;
    const Problem *problem = parse_plain_arguments(arguments, flags, COUNT_OF(flags), 2, &operands)
                                 ? parse_problem(operands.operands[0])
                                 : NULL;
    if (!problem) {
        return EXIT_USAGE;
    }
    Format format = format_of(&flags[0]);
    Memory memory = {0};
    Fault fault = {0};
    Solver solver;
    Message why;
    ReadResult result =
        read_input(operands.operands[1], (ReadOptions){.problem = problem}, &memory, &solver, &why);
    int code = result == READ_FAULT ? EXIT_BAD : EXIT_USAGE;
    if (result != READ_OK) {
        complain("%s", why.text);
    } else if (explain) {
        code = print_stream(explanation_stream(&solver, flags[1].value, format, &memory, &fault),
                            &fault);
    } else {
        code = print_stream(answer_stream(&solver, format, &memory, &fault), &fault);
        fputs(code == EXIT_OK && format == FORMAT_JSON ? "\n" : "", stdout);
    }
    memory_release(&memory);
    return code;
}

int command_solve(char **arguments) {
    return answer(arguments, false);
}

int command_explain(char **arguments) {
    return answer(arguments, true);
}
