/* solverd tests, practice and statement, which describe a problem. */
#include "api/builtin/suite.h"
#include "api/embedded/assets.h"
#include "api/grading/suite_description.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/problem/statement.h"

typedef Stream *Description(const TestSuite *suite, Format format, Memory *memory, Fault *fault);

/* A teacher's problem is prepared only if it has to run its solutions to know its time limit. */
static const TestSuite *open_suite(const char *name, bool needs_limits, BuiltinSuite *builtin,
                                   Fault *fault) {
    if (!names_a_package(name)) {
        const Problem *problem = parse_problem(name, fault);
        return problem ? builtin_suite_start(builtin, problem, 1, NULL) : NULL;
    }
    ProblemPackage *package = package_read(name, fault);
    if (!package) {
        return NULL;
    }
    RunOptions options = {0};
    add_secret_path(&options, package);
    bool is_ready =
        !needs_limits || package->time_limit_ms || package_prepare(package, &options, NULL);
    return is_ready ? &package->suite : NULL;
}

static int describe(char **arguments, Description *description, Fault *fault) {
    Flag json = FLAG_JSON;
    Operands operands;
    BuiltinSuite builtin;
    const TestSuite *suite =
        parse_plain_arguments(arguments, &json, 1, 1, &operands, fault)
            ? open_suite(operands.operands[0], description == scoring_stream, &builtin, fault)
            : NULL;
    Memory memory = {0};
    if (suite) {
        write_stream(description(suite, format_of(&json), &memory, fault), stdout, fault);
    }
    memory_release(&memory);
    return exit_code_of(fault);
}

int command_tests(char **arguments, Fault *fault) {
    return describe(arguments, scoring_stream, fault);
}

int command_practice(char **arguments, Fault *fault) {
    return describe(arguments, practice_stream, fault);
}

int command_statement(char **arguments, Fault *fault) {
    Operands operands;
    if (!parse_plain_arguments(arguments, NULL, 0, 1, &operands, fault)) {
        return EXIT_USAGE;
    }
    const char *name = operands.operands[0];
    Bytes statement = {0};
    if (names_a_package(name)) {
        ProblemPackage *package = package_read(name, fault);
        if (package && read_statement(package, &statement, &(Bytes){0}) && !statement.data) {
            refuse_file(&package->files, "", 0, "there is no statement in Markdown");
        }
    } else if (parse_problem(name, fault)) {
        statement = problem_file(name, "statement.md");
    }
    if (fault->kind != FAULT_NONE) {
        return EXIT_USAGE;
    }
    fwrite(statement.data, 1, statement.size, stdout);
    return EXIT_OK;
}
