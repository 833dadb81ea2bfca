/* solverd validate. */
#include "api/read/parameters.h"
#include "cli/as_judge.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/progress.h"

int command_validate(char **arguments, Fault *fault) {
    static const int codes[][2] = {[JUDGE_NONE] = {EXIT_OK, EXIT_BAD},
                                   [JUDGE_KATTIS] = {KATTIS_YES, KATTIS_NO},
                                   [JUDGE_TESTLIB] = {EXIT_OK, TESTLIB_FAIL}};
    Flag flags[] = {FLAG_AS, {.name = "group"}};
    Operands operands;
    Judge judge = JUDGE_NONE;
    if (!parse_arguments(arguments, flags, COUNT_OF(flags), 2, &operands, fault) ||
        !parse_judge(&flags[0], &operands, &judge, fault)) {
        return EXIT_USAGE;
    }
    ReadOptions options = {parse_problem(operands.operands[0], fault), LEVEL_CONTEST,
                           .text_only = judge != JUDGE_NONE};
    if (!options.problem) {
        return EXIT_USAGE;
    }
    const char *group = judge == JUDGE_NONE ? NULL : take_judge_flag(operands.rest, "--group");
    group = group ? group : flags[1].value;
    Fault unknown = {0};
    options.group = group ? group_parse(options.problem, group, &unknown) : NULL;
    if (unknown.kind != FAULT_NONE && judge == JUDGE_NONE) {
        *fault = unknown;
        return EXIT_USAGE;
    }
    Memory memory = {0};
    Solver solver;
    bool valid = read_input(operands.operands[1], options, &memory, &solver, fault);
    int code = valid || fault_is_in_input(fault) ? codes[judge][!valid] : EXIT_USAGE;
    memory_release(&memory);
    if (!valid && judge == JUDGE_TESTLIB) {
        /* testlib's callers expect this word in place of solverd's name. */
        fprintf(stderr, "FAIL %s\n", fault->detail);
        *fault = (Fault){0};
    } else if (valid && judge == JUDGE_NONE) {
        printf("valid\n");
    }
    /* A judge passes its own names for groups, so an unknown group is no error there. */
    if (unknown.kind != FAULT_NONE) {
        notify("warning: ignoring --group: the %s", unknown.detail);
    }
    if (judge != JUDGE_NONE) {
        warn_of_ignored(operands.rest);
    }
    return code;
}
