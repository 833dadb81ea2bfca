/* solverd grade: scores a program, or a folder of its outputs, on a test set. */
#include "api/grading/replies.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/grade_outputs.h"
#include "cli/program_flags.h"
#include "cli/progress.h"
#include "cli/seed.h"
#include "runner/grade_program.h"

enum { SEED = PROGRAM_FLAG_COUNT, JSON, OUTPUTS, REPORT };

static int print_grade(const Grade *grade, const Flag *flags) {
    progress_clear();
    Source *reply = grade_source(grade, format_of(&flags[JSON]), grade->memory, grade->fault);
    if (print_source(reply, grade->fault) != EXIT_OK) {
        return EXIT_USAGE;
    }
    return grade_score(grade, 1, TEST_COUNT) == TEST_COUNT * TEST_POINTS ? EXIT_OK : EXIT_BAD;
}

static int run_and_print(Grade *grade, const ProgramOptions *options, const Flag *flags,
                         char *const *command) {
    Program *program = open_program(options, flags, command);
    Runs runs;
    Message why;
    bool graded = program && (grade_program(grade, program, &runs, show_grade_progress, &why) ||
                              complain("%s", why.text));
    int code = graded ? print_grade(grade, flags) : EXIT_USAGE;
    program_destroy(program);
    return code;
}

static bool check_what_is_graded(const Flag *flags, const Operands *operands) {
    int given = (flags[FLAG_SOURCE].value != NULL) + (flags[OUTPUTS].value != NULL) +
                (operands->rest[0] != NULL);
    if (operands->count > 1 || given != 1) {
        return complain("give one of --source FILE, --outputs DIR and a command after --, as in: "
                        "solverd grade PROBLEM --source main.cpp");
    }
    for (size_t i = 0; i < PROGRAM_FLAG_COUNT && flags[OUTPUTS].value; i++) {
        if (flags[i].value) {
            return complain("--%s is for a program, not for --outputs", flags[i].name);
        }
    }
    return true;
}

int command_grade(char **words) {
    Flag flags[] = {PROGRAM_FLAGS, [SEED] = {.name = "seed"}, [JSON] = FLAG_JSON,
                    [OUTPUTS] = {.name = "outputs"}, [REPORT] = {.name = "report"}};
    Operands operands;
    const Problem *problem = parse_words(words, flags, COUNT_OF(flags), MAX_OPERANDS, &operands) &&
                                     check_what_is_graded(flags, &operands)
                                 ? parse_problem(operands.operands[0])
                                 : NULL;
    ProgramOptions options;
    Fault fault = {0};
    uint64_t seed = 0;
    Audience report = FOR_TEACHER;
    const char *folder = flags[OUTPUTS].value;
    if (!problem || !parse_program_options(problem, flags, &options) ||
        !(report_parse(flags[REPORT].value, &report, &fault) || complain("--%s", fault.detail)) ||
        !choose_seed(flags[SEED].value, folder ? OR_SEED_1 : OR_A_NEW_SEED, &seed)) {
        return EXIT_USAGE;
    }
    Memory memory = {0};
    Grade grade;
    grade_start(&grade, problem, seed, &memory, &fault);
    grade.audience = report;
    int code = !folder ? run_and_print(&grade, &options, flags, operands.rest)
               : grade_outputs(&grade, folder) ? print_grade(&grade, flags)
                                               : EXIT_USAGE;
    memory_release(&memory);
    return code;
}
