/* solverd tests. */
#include "api/write/scoring.h"
#include "cli/commands.h"
#include "cli/files.h"

int command_tests(char **words) {
    Flag json = FLAG_JSON;
    const Problem *problem = parse_problem_words(words, &json, 1);
    if (!problem) {
        return EXIT_USAGE;
    }
    Memory memory = {0};
    Fault fault = {0};
    int code = print_source(scoring_source(problem, format_of(&json), &memory, &fault), &fault);
    memory_release(&memory);
    return code;
}
