/* solverd check and solverd diagnose. */
#include "api/builtin/diagnosis.h"
#include "api/grading/full_report.h"
#include "cli/as_judge.h"
#include "cli/commands.h"
#include "cli/files.h"

/* `causes` is NULL for a check. */
static int check_files(const Problem *problem, const Operands *operands, ExactCauses *causes,
                       Format format, Fault *fault) {
    const char *input = operands->operands[1];
    const char *output = operands->operands[2];
    if (!output || (strcmp(input, "-") == 0 && strcmp(output, "-") == 0)) {
        fault_set(fault, FAULT_USAGE,
                  "%s needs an INPUT and an OUTPUT, of which only one can be standard input",
                  causes ? "diagnose" : "check");
        return EXIT_USAGE;
    }
    Memory memory = {0};
    Solver solver;
    Judgement judgement;
    bool printed =
        read_input(input, (ReadOptions){.problem = problem}, &memory, &solver, fault) &&
        read_output(output, &solver, causes ? WITH_REMAINDER : UP_TO_FIRST_DIFFERENCE, &judgement,
                    fault) &&
        (!causes || diagnose_output(&solver, &judgement, causes, fault)) &&
        write_stream(judgement_stream(&judgement, causes, format, &memory, fault), stdout, fault);
    memory_release(&memory);
    if (!printed) {
        return exit_code_of(fault);
    }
    return judgement.verdict == VERDICT_ACCEPTED ? EXIT_OK : EXIT_BAD;
}

int command_diagnose(char **arguments, Fault *fault) {
    Flag json = FLAG_JSON;
    Operands operands;
    ExactCauses causes;
    const Problem *problem = parse_plain_arguments(arguments, &json, 1, 3, &operands, fault)
                                 ? parse_problem(operands.operands[0], fault)
                                 : NULL;
    return problem ? check_files(problem, &operands, &causes, format_of(&json), fault) : EXIT_USAGE;
}

int command_check(char **arguments, Fault *fault) {
    enum { AS, JSON };
    Flag flags[] = {[AS] = FLAG_AS, [JSON] = FLAG_JSON};
    Operands operands;
    Judge judge = JUDGE_NONE;
    const Problem *problem = NULL;
    if (parse_arguments(arguments, flags, COUNT_OF(flags), 3, &operands, fault) &&
        parse_judge(&flags[AS], &operands, &judge, fault)) {
        problem = parse_problem(operands.operands[0], fault);
    }
    if (problem && judge != JUDGE_NONE && flags[JSON].value) {
        fault_set(fault, FAULT_USAGE,
                  "--json cannot go with --as, since the judge decides what is printed");
    }
    if (!problem || fault->kind != FAULT_NONE) {
        return judge == JUDGE_TESTLIB ? TESTLIB_FAIL : EXIT_USAGE;
    }
    switch (judge) {
    case JUDGE_KATTIS:
        return check_as_kattis(problem, operands.rest, fault);
    case JUDGE_TESTLIB:
        return check_as_testlib(problem, operands.rest, fault);
    default:
        return check_files(problem, &operands, NULL, format_of(&flags[JSON]), fault);
    }
}
