/* solverd grade: scores a program, a folder of its outputs, or a class's programs, on a test set.
 */
#include "api/grading/replies.h"
#include "cli/class/class.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/grade_outputs.h"
#include "cli/program_flags.h"
#include "cli/progress.h"
#include "cli/seed.h"

enum { SEED = PROGRAM_FLAG_COUNT, JSON, REPORT, OUTPUTS, CLASS, OUTPUT, JOBS };

static int print_grade(const Grade *grade, Format format) {
    progress_clear();
    if (print_stream(grade_stream(grade, format, grade->memory, grade->fault), grade->fault) !=
        EXIT_OK) {
        return EXIT_USAGE;
    }
    return grade_score(grade, 1, TEST_COUNT) == TEST_COUNT * TEST_POINTS ? EXIT_OK : EXIT_BAD;
}

static int grade_one(const Submission *terms, const Flag *flags, char *const *command) {
    Memory memory = {0};
    Fault fault = {0};
    Grade grade;
    grade_start(&grade, terms->options.problem, terms->seed, &memory, &fault);
    grade.audience = terms->audience;
    const char *folder = flags[OUTPUTS].value;
    Program *program = folder ? NULL : open_program(&terms->options, flags, command);
    Runs runs;
    Message why;
    bool graded =
        folder ? grade_outputs(&grade, folder)
               : program && (grade_program(&grade, program, &runs, show_grade_progress, &why) ||
                             complain("%s", why.text));
    int code = graded ? print_grade(&grade, terms->format) : EXIT_USAGE;
    program_destroy(program);
    memory_release(&memory);
    return code;
}

static bool check_what_is_graded(const Flag *flags, const Operands *operands) {
    int given = (flags[FLAG_SOURCE].value != NULL) + (flags[OUTPUTS].value != NULL) +
                (flags[CLASS].value != NULL) + (operands->rest[0] != NULL);
    if (operands->count > 1 || given != 1) {
        return complain("give one of --source FILE, --outputs DIR, --class FOLDER and a command "
                        "after --, as in: "
                        "solverd grade PROBLEM --source main.cpp");
    }
    for (size_t i = 0; i < PROGRAM_FLAG_COUNT && flags[OUTPUTS].value; i++) {
        if (flags[i].value) {
            return complain("--%s is for a program, not for --outputs", flags[i].name);
        }
    }
    return flags[CLASS].value
               ? flags[OUTPUT].value || complain("-o is missing; name a new folder for the marks")
               : (!flags[OUTPUT].value && !flags[JOBS].value) ||
                     complain("-o and --jobs go only with --class");
}

int command_grade(char **arguments) {
    Flag flags[] = {PROGRAM_FLAGS,
                    [SEED] = {.name = "seed"},
                    [JSON] = FLAG_JSON,
                    [REPORT] = {.name = "report"},
                    [OUTPUTS] = {.name = "outputs"},
                    [CLASS] = {.name = "class"},
                    [OUTPUT] = {.name = "output"},
                    [JOBS] = {.name = "jobs"}};
    Operands operands;
    if (!parse_arguments(arguments, flags, COUNT_OF(flags), MAX_OPERANDS, &operands) ||
        !check_what_is_graded(flags, &operands)) {
        return EXIT_USAGE;
    }
    const Problem *problem = parse_problem(operands.operands[0]);
    Submission terms = {.seed_is_shared = true,
                        .audience = flags[CLASS].value ? FOR_STUDENT : FOR_TEACHER};
    Fault fault = {0};
    uint64_t jobs = size_min(count_cores(), MOST_JOBS);
    if (!problem || !parse_program_options(problem, flags, &terms.options) ||
        !(report_parse(flags[REPORT].value, &terms.audience, &fault) ||
          complain("--%s", fault.detail)) ||
        (flags[JOBS].value && !parse_number("--jobs", flags[JOBS].value, 1, MOST_JOBS, &jobs)) ||
        !choose_seed(flags[SEED].value, flags[OUTPUTS].value ? OR_SEED_1 : OR_A_NEW_SEED,
                     &terms.seed)) {
        return EXIT_USAGE;
    }
    terms.format = report_format(terms.audience, format_of(&flags[JSON]));
    return flags[CLASS].value
               ? grade_class(&terms, flags[CLASS].value, flags[OUTPUT].value, (size_t)jobs)
               : grade_one(&terms, flags, operands.rest);
}
