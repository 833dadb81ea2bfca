/* solverd check and solverd diagnose. */
#include "api/grading/replies.h"
#include "cli/as_judge.h"
#include "cli/commands.h"
#include "cli/files.h"

/* Without a `diagnosis`, the output is read only up to its first difference. */
static ReadResult judge_output(const char *path, Solver *solver, Judged *judged,
                               Diagnosis *diagnosis, Message *why) {
    if (!diagnosis) {
        return read_output(path, solver, &judged->verdict, why) ? READ_OK : READ_UNREADABLE;
    }
    Checker checker;
    judged_start(judged, &checker, solver);
    if (!read_file_to(path, checker_sink(&checker), why)) {
        return READ_UNREADABLE;
    }
    judged_finish(judged, &checker);
    Fault fault = {0};
    bool diagnosed = diagnose_one(diagnosis, solver, judged, &fault);
    message_set(why, "%s", fault.detail);
    return diagnosed ? READ_OK : READ_OUT_OF_MEMORY;
}

static int check_files(const Problem *problem, const Operands *operands, Diagnosis *diagnosis,
                       Format format) {
    const char *input = operands->operands[1];
    const char *output = operands->operands[2];
    if (!output || (strcmp(input, "-") == 0 && strcmp(output, "-") == 0)) {
        complain("%s needs an INPUT and an OUTPUT, of which only one can be standard input",
                 diagnosis ? "diagnose" : "check");
        return EXIT_USAGE;
    }
    Memory memory = {0};
    Solver solver;
    Judged judged;
    Message why;
    ReadResult result =
        read_input(input, (ReadOptions){.problem = problem}, &memory, &solver, &why);
    if (result == READ_OK) {
        result = judge_output(output, &solver, &judged, diagnosis, &why);
    }
    Fault fault = {0};
    int code = result == READ_FAULT ? EXIT_BAD : EXIT_USAGE;
    if (result != READ_OK) {
        complain("%s", why.text);
    } else if (print_stream(verdict_stream(&judged.verdict, diagnosis, format, &memory, &fault),
                            &fault) == EXIT_OK) {
        code = judged.verdict.finding == FINDING_ACCEPTED ? EXIT_OK : EXIT_BAD;
    }
    memory_release(&memory);
    return code;
}

int command_diagnose(char **arguments) {
    Flag json = FLAG_JSON;
    Operands operands;
    Diagnosis diagnosis;
    const Problem *problem = parse_plain_arguments(arguments, &json, 1, 3, &operands)
                                 ? parse_problem(operands.operands[0])
                                 : NULL;
    return problem ? check_files(problem, &operands, &diagnosis, format_of(&json)) : EXIT_USAGE;
}

int command_check(char **arguments) {
    Flag flags[] = {FLAG_AS, FLAG_JSON};
    Operands operands;
    Judge judge = JUDGE_NONE;
    const Problem *problem = parse_arguments(arguments, flags, COUNT_OF(flags), 3, &operands) &&
                                     parse_judge(&flags[0], &operands, &judge)
                                 ? parse_problem(operands.operands[0])
                                 : NULL;
    bool conflict = problem && judge != JUDGE_NONE && flags[1].value;
    if (conflict) {
        complain("--json cannot go with --as, since the judge decides what is printed");
    }
    if (!problem || conflict) {
        return judge == JUDGE_TESTLIB ? TESTLIB_FAIL : EXIT_USAGE;
    }
    return judge == JUDGE_KATTIS    ? check_as_kattis(problem, operands.rest)
           : judge == JUDGE_TESTLIB ? check_as_testlib(problem, operands.rest)
                                    : check_files(problem, &operands, NULL, format_of(&flags[1]));
}
