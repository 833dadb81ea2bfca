/* solverd statement. */
#include <stdio.h>

#include "api/embedded/assets.h"
#include "cli/commands.h"

int command_statement(char **words) {
    const Problem *problem = parse_problem_words(words, &(Flag){0}, 1);
    if (!problem) {
        return EXIT_USAGE;
    }
    Bytes statement = problem_file(problem->name, "statement.md");
    fwrite(statement.data, 1, statement.size, stdout);
    return EXIT_OK;
}
