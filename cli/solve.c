/* solverd solve, explain and generate: the subcommands that print a document. */
#include "api/generate.h"
#include "api/write/answer.h"
#include "api/write/explanation.h"
#include "api/write/instance.h"
#include "cli/commands.h"
#include "cli/files.h"

static Format format_of(const Flag *json) {
    return json->value ? FORMAT_JSON : FORMAT_TEXT;
}

/* `source` is NULL if there is a fault. */
static int print(Source *source, const Fault *fault) {
    if (!source) {
        complain("%s", fault->detail);
        return fault->kind == FAULT_BAD_PARAMETER ? EXIT_USAGE : EXIT_BAD;
    }
    return write_source(source, stdout) ? EXIT_OK : EXIT_BAD;
}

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
    Flag flags[] = {{.name = "json", .is_switch = true},
                    {.name = explain ? explain_flag(words) : NULL}};
    Operands operands;
    const Problem *problem = parse_words(words, flags, COUNT_OF(flags), 2, &operands)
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
    int code = result == READ_UNREADABLE ? EXIT_USAGE : EXIT_BAD;
    if (result != READ_OK) {
        complain("%s", why.text);
    } else if (explain) {
        code = print(explanation_source(&job, flags[1].value, format, &memory, &fault), &fault);
    } else {
        code = print(answer_source(&job, format, &memory, &fault), &fault);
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

int command_generate(char **words) {
    Flag flags[] = {{.name = "json", .is_switch = true}, {.name = "profile"}, {.name = "seed"}};
    Operands operands;
    const Problem *problem = parse_words(words, flags, COUNT_OF(flags), 1, &operands)
                                 ? parse_problem(operands.operands[0])
                                 : NULL;
    if (!problem) {
        return EXIT_USAGE;
    }
    Fault fault = {0};
    Profile profile = PROFILE_TINY;
    uint64_t seed = 0;
    if (!profile_parse(flags[1].value, &profile, &fault) ||
        !seed_parse(flags[2].value, &seed, &fault)) {
        complain("--%s", fault.detail);
        return EXIT_USAGE;
    }
    Memory memory = {0};
    void *instance = generate_instance(problem, profile, seed, &memory, &fault);
    Source *source =
        instance ? instance_source(problem, instance, format_of(&flags[0]), &memory, &fault) : NULL;
    int code = print(source, &fault);
    memory_release(&memory);
    return code;
}
