/* solverd tests and solverd practice, which describe a problem's two sets of inputs. */
#include "api/grading/practice.h"
#include "api/write/scoring.h"
#include "cli/commands.h"
#include "cli/files.h"

static int describe(char **words,
                    Source *(*source_of)(const Problem *, Format, Memory *, Fault *)) {
    Flag json = FLAG_JSON;
    const Problem *problem = parse_problem_words(words, &json, 1);
    if (!problem) {
        return EXIT_USAGE;
    }
    Memory memory = {0};
    Fault fault = {0};
    int code = print_source(source_of(problem, format_of(&json), &memory, &fault), &fault);
    memory_release(&memory);
    return code;
}

int command_tests(char **words) {
    return describe(words, scoring_source);
}

int command_practice(char **words) {
    return describe(words, practice_source);
}
