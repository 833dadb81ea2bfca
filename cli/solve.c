/* solverd solve and solverd explain. */
#include "api/write/answer.h"
#include "api/write/explanation.h"
#include "cli/commands.h"
#include "cli/files.h"

/* A flag belongs to a problem, which may be named after it. So look for the problem first. */
static const char *explain_flag(char **words) {
    for (; *words; words++) {
        const Problem *problem = problem_named(*words);
        if (problem) {
            return problem->explain_parameter.name;
        }
    }
    return NULL;
}

static int answer(char **words, bool explain) {
    Flag flags[] = {FLAG_JSON, {.name = explain ? explain_flag(words) : NULL}};
    Operands operands;
    const Problem *problem = parse_plain_words(words, flags, COUNT_OF(flags), 2, &operands)
                                 ? parse_problem(operands.operands[0])
                                 : NULL;
    if (!problem) {
        return EXIT_USAGE;
    }
    Format format = format_of(&flags[0]);
    Memory memory = {0};
    Fault fault = {0};
    Job job;
    Message why;
    ReadResult result =
        read_input(operands.operands[1], (ReadOptions){.problem = problem}, &memory, &job, &why);
    int code = result == READ_FAULT ? EXIT_BAD : EXIT_USAGE;
    if (result != READ_OK) {
        complain("%s", why.text);
    } else if (explain) {
        code =
            print_source(explanation_source(&job, flags[1].value, format, &memory, &fault), &fault);
    } else {
        code = print_source(answer_source(&job, format, &memory, &fault), &fault);
        fputs(code == EXIT_OK && format == FORMAT_JSON ? "\n" : "", stdout);
    }
    memory_release(&memory);
    return code;
}

int command_solve(char **words) {
    return answer(words, false);
}

int command_explain(char **words) {
    return answer(words, true);
}
