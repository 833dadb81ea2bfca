/* solverd validate. */
#include "api/read/parameters.h"
#include "cli/as_judge.h"
#include "cli/commands.h"
#include "cli/files.h"

int command_validate(char **arguments) {
    static const int codes[][2] = {[JUDGE_NONE] = {EXIT_OK, EXIT_BAD},
                                   [JUDGE_KATTIS] = {KATTIS_YES, KATTIS_NO},
                                   [JUDGE_TESTLIB] = {EXIT_OK, TESTLIB_FAIL}};
    Flag flags[] = {FLAG_AS, {.name = "group"}};
    Operands operands;
    Judge judge = JUDGE_NONE;
    if (!parse_arguments(arguments, flags, COUNT_OF(flags), 2, &operands) ||
        !parse_judge(&flags[0], &operands, &judge)) {
        return EXIT_USAGE;
    }
    ReadOptions options = {parse_problem(operands.operands[0]), LEVEL_CONTEST,
                           .text_only = judge != JUDGE_NONE};
    if (!options.problem) {
        return EXIT_USAGE;
    }
    const char *group = judge == JUDGE_NONE ? NULL : take_judge_flag(operands.rest, "--group");
    group = group ? group : flags[1].value;
    Fault unknown = {0};
    options.group = group ? group_parse(options.problem, group, &unknown) : NULL;
    if (unknown.kind != FAULT_NONE && judge == JUDGE_NONE) {
        complain("--%s", unknown.detail);
        return EXIT_USAGE;
    }
    Memory memory = {0};
    Solver solver;
    Message why;
    ReadResult result = read_input(operands.operands[1], options, &memory, &solver, &why);
    memory_release(&memory);
    if (result != READ_OK && judge == JUDGE_TESTLIB) {
        fprintf(stderr, "FAIL %s\n", why.text);
    } else if (result != READ_OK) {
        complain("%s", why.text);
    } else if (judge == JUDGE_NONE) {
        printf("valid\n");
    }
    /* A judge passes its own names for groups, so there an unknown one is no error. */
    if (unknown.kind != FAULT_NONE) {
        complain("warning: ignoring --group: the %s", unknown.detail);
    }
    if (judge != JUDGE_NONE) {
        warn_of_ignored(operands.rest);
    }
    return result == READ_OK || result == READ_FAULT ? codes[judge][result == READ_FAULT]
                                                     : EXIT_USAGE;
}
