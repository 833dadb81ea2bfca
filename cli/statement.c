/* solverd statement. */
#include <stdio.h>

#include "api/embedded/assets.h"
#include "cli/commands.h"

int command_statement(char **arguments, Fault *fault) {
    const Problem *problem = parse_problem_arguments(arguments, &(Flag){0}, 1, fault);
    if (!problem) {
        return EXIT_USAGE;
    }
    Bytes statement = problem_file(problem->name, "statement.md");
    fwrite(statement.data, 1, statement.size, stdout);
    return EXIT_OK;
}
