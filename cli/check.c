/* solverd check. */
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/judges.h"

static int check_files(const Problem *problem, const char *input, const char *output) {
    if (!output || (strcmp(input, "-") == 0 && strcmp(output, "-") == 0)) {
        complain("check needs an INPUT and an OUTPUT, of which only one can be standard input");
        return EXIT_USAGE;
    }
    Memory memory = {0};
    Job job;
    Verdict verdict;
    Message why;
    ReadResult result = read_input(input, (ReadOptions){.problem = problem}, &memory, &job, &why);
    if (result == READ_OK && !read_output(output, &job, &verdict, &why)) {
        result = READ_UNREADABLE;
    }
    memory_release(&memory);
    if (result != READ_OK) {
        complain("%s", why.text);
        return result == READ_FAULT ? EXIT_BAD : EXIT_USAGE;
    }
    printf("%s: %s\n", verdict_name(&verdict), verdict.message);
    return verdict.finding == FINDING_ACCEPTED ? EXIT_OK : EXIT_BAD;
}

int command_check(char **words) {
    Flag flags[] = {FLAG_AS};
    Operands operands;
    Judge judge = JUDGE_NONE;
    const Problem *problem = parse_words(words, flags, COUNT_OF(flags), 3, &operands) &&
                                     parse_judge(&flags[0], &operands, &judge)
                                 ? parse_problem(operands.operands[0])
                                 : NULL;
    if (!problem) {
        return judge == JUDGE_TESTLIB ? TESTLIB_FAIL : EXIT_USAGE;
    }
    return judge == JUDGE_KATTIS ? check_as_kattis(problem, operands.rest)
           : judge == JUDGE_TESTLIB
               ? check_as_testlib(problem, operands.rest)
               : check_files(problem, operands.operands[1], operands.operands[2]);
}
