/* solverd grade: scores a program, a folder of its outputs, or the programs of a whole class. */
#include "api/builtin/suite.h"
#include "api/read/parameters.h"
#include "cli/class/class.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/grade_outputs.h"
#include "cli/problem/package.h"
#include "cli/program_flags.h"
#include "cli/progress.h"
#include "cli/seed.h"
#include "runner/machine.h"
#include "runner/worker.h"

enum {
    SEED = PROGRAM_FLAG_COUNT,
    JSON,
    REPORT,
    OUTPUTS,
    CLASS,
    OUTPUT,
    JOBS,
    UPDATE,
    GRADEBOOK,
    COLUMN
};

static bool mark_outputs(const GradingTerms *terms, const char *folder, Memory *memory, Mark *mark,
                         Fault *fault) {
    Grade *grade = grade_create(terms->suite, terms->audience, memory, fault);
    return grade && grade_outputs(grade, folder) && mark_of_grade(grade, terms->format, mark);
}

/* A web grader shows a student nothing but the report. So if the student has handed in no one
 * program, the report says that. The fault becomes the report's text, and is cleared. */
static bool mark_missing_source(const GradingTerms *terms, Memory *memory, Mark *mark,
                                Fault *fault) {
    Fault refusal = *fault;
    *fault = (Fault){0};
    Grade *grade = grade_create(terms->suite, terms->audience, memory, fault);
    if (!grade) {
        return false;
    }
    grade->report.refusal = refusal.detail;
    return mark_of_grade(grade, terms->format, mark);
}

static bool mark_program(const GradingTerms *terms, const Flag *flags, char *const *command,
                         Memory *memory, Mark *mark, Fault *fault) {
    Submission submission;
    if (read_submission(flags, command, memory, &submission, fault) &&
        submission_grade(&submission, terms, show_grade_progress, memory, mark, fault)) {
        return true;
    }
    return fault_is_in_submission(fault) && is_web_grader(terms->audience) &&
           mark_missing_source(terms, memory, mark, fault);
}

/* PrairieLearn drops a report unless the exit code is 0. */
static int grade_one(const GradingTerms *terms, const Flag *flags, char *const *command,
                     Fault *fault) {
    Memory memory = {0};
    Mark mark = {0};
    bool graded = flags[OUTPUTS].value
                      ? mark_outputs(terms, flags[OUTPUTS].value, &memory, &mark, fault)
                      : mark_program(terms, flags, command, &memory, &mark, fault);
    progress_clear();
    if (graded) {
        fwrite(mark.report.data, 1, mark.report.size, stdout);
    }
    memory_release(&memory);
    if (!graded) {
        return EXIT_USAGE;
    }
    return mark.has_full_marks || is_web_grader(terms->audience) ? EXIT_OK : EXIT_BAD;
}

static bool check_what_is_graded(const Flag *flags, const Operands *operands, Fault *fault) {
    int given = (flags[FLAG_SOURCE].value != NULL) + (flags[OUTPUTS].value != NULL) +
                (flags[CLASS].value != NULL) + (operands->rest[0] != NULL);
    if (operands->count > 1 || given != 1) {
        return fault_set(fault, FAULT_USAGE,
                         "give one of --source FILE, --outputs DIR, --class FOLDER and a command "
                         "after --, as in: solverd grade PROBLEM --source main.cpp");
    }
    for (size_t i = 0; i < PROGRAM_FLAG_COUNT && flags[OUTPUTS].value; i++) {
        if (flags[i].value) {
            return fault_set(fault, FAULT_USAGE, "--%s is for a program, not for --outputs",
                             flags[i].name);
        }
    }
    if (flags[CLASS].value && !flags[OUTPUT].value) {
        return fault_set(fault, FAULT_USAGE, "-o is missing; name a new folder for the marks");
    }
    for (size_t i = OUTPUT; i <= COLUMN && !flags[CLASS].value; i++) {
        if (flags[i].value) {
            return fault_set(fault, FAULT_USAGE, "%s%s goes only with --class",
                             i == OUTPUT ? "-o or --" : "--", flags[i].name);
        }
    }
    if (flags[COLUMN].value && !flags[GRADEBOOK].value) {
        return fault_set(fault, FAULT_USAGE, "--column goes only with --gradebook");
    }
    return true;
}

/* With --update, the seed is the folder's. The user may repeat that seed, but may not change it. */
static bool read_seed(const Flag *flags, Audience audience, Seed *seed, Fault *fault) {
    SeedFallback fallback = flags[OUTPUTS].value      ? OR_SEED_1
                            : is_web_grader(audience) ? OR_NO_SEED
                                                      : OR_THE_KEPT_SEED;
    if (!flags[UPDATE].value) {
        return choose_seed(flags[SEED].value, fallback, seed, fault);
    }
    if (!read_seed_file(string_print("%s/seed.txt", flags[OUTPUT].value), seed, fault)) {
        return false;
    }
    Seed named = *seed;
    if (flags[SEED].value && !choose_seed(flags[SEED].value, fallback, &named, fault)) {
        return false;
    }
    if (named != *seed) {
        return fault_set(fault, FAULT_USAGE,
                         "--update keeps the folder's seed, which is not that of --seed. For "
                         "another seed, grade into a new folder");
    }
    return true;
}

/* The reports of a class get passed around, so even the full ones never hold the seed. */
static const char *seed_label(const Flag *flags) {
    bool is_course =
        flags[SEED].value ? strcmp(flags[SEED].value, COURSE_SEED) == 0 : !flags[UPDATE].value;
    return !flags[CLASS].value ? NULL : is_course ? COURSE_SEED : "seed.txt";
}

/* The problem that the user has named. Exactly one of `problem` and `package` is set. */
typedef struct {
    const Problem *problem;
    BuiltinSuite builtin;
    ProblemPackage *package;
} NamedProblem;

static bool find_problem(const char *name, const Flag *flags, NamedProblem *named, Fault *fault) {
    *named = (NamedProblem){0};
    if (!names_a_package(name)) {
        named->problem = parse_problem(name, fault);
        return named->problem != NULL;
    }
    if (flags[SEED].value) {
        return fault_set(fault, FAULT_USAGE,
                         "--seed is for a built-in problem. The tests of your own are its files");
    }
    named->package = package_read(name, fault);
    return named->package &&
           (!flags[CLASS].value || check_no_test_lies_in(named->package, flags[CLASS].value));
}

static bool open_suite(const Flag *flags, NamedProblem *named, GradingTerms *terms, Fault *fault) {
    if (named->package) {
        terms->suite = &named->package->suite;
        add_secret_path(&terms->options, named->package);
        return true;
    }
    Seed seed = 0;
    if (!read_seed(flags, terms->audience, &seed, fault)) {
        return false;
    }
    terms->suite = builtin_suite_start(&named->builtin, named->problem, seed, seed_label(flags));
    /* Without a sandbox, a program can read the arguments of any process. */
    for (size_t i = 0; i < flags[SEED].count; i++) {
        memset((char *)flags[SEED].values[i], 'x', strlen(flags[SEED].values[i]));
    }
    return true;
}

/* A time limit that came from the accepted solutions could differ if it were measured again. So the
 * folder's limit holds for as long as the problem stays the same. */
static bool prepare_for_class(ProblemPackage *package, const MarksFolder *folder,
                              const GradingTerms *terms) {
    if (!package_find_version(package)) {
        return false;
    }
    if (!package->time_limit_ms) {
        package->time_limit_ms = folder_problem_time_ms(folder, &package->suite);
    }
    return package_prepare(package, &terms->options, NULL);
}

static int grade_many(GradingTerms terms, const Flag *flags, NamedProblem *named, Fault *fault) {
    uint64_t jobs = size_min(count_cores(), MOST_JOBS);
    if (flags[JOBS].value &&
        !parse_number("--jobs", flags[JOBS].value, 1, MOST_JOBS, &jobs, fault)) {
        return EXIT_USAGE;
    }
    terms.with_feedback = true;
    MarksFolder folder;
    int code = EXIT_USAGE;
    if (folder_open(&folder, flags[OUTPUT].value, flags[UPDATE].value != NULL, fault) &&
        open_suite(flags, named, &terms, fault) &&
        folder_restore_terms(&folder, flags[REPORT].value || flags[JSON].value, &terms) &&
        (!named->package || prepare_for_class(named->package, &folder, &terms))) {
        const char *seed =
            named->package ? NULL : string_of(bytes_of(seed_text(named->builtin.seed).text));
        ClassOptions options = {flags[CLASS].value, flags[GRADEBOOK].value, flags[COLUMN].value,
                                seed, (size_t)jobs};
        code = grade_class(&terms, &options, &folder);
    }
    folder_close(&folder);
    return code;
}

int command_grade(char **arguments, Fault *fault) {
    Flag flags[] = {PROGRAM_FLAGS,
                    [SEED] = {.name = "seed"},
                    [JSON] = FLAG_JSON,
                    [REPORT] = {.name = "report"},
                    [OUTPUTS] = {.name = "outputs"},
                    [CLASS] = {.name = "class"},
                    [OUTPUT] = {.name = "output"},
                    [JOBS] = {.name = "jobs"},
                    [UPDATE] = {.name = "update", .is_switch = true},
                    [GRADEBOOK] = {.name = "gradebook"},
                    [COLUMN] = {.name = "column"}};
    Operands operands;
    if (!parse_arguments(arguments, flags, COUNT_OF(flags), MAX_OPERANDS, &operands, fault) ||
        !check_what_is_graded(flags, &operands, fault)) {
        return EXIT_USAGE;
    }
    NamedProblem named;
    GradingTerms terms = {.audience = flags[CLASS].value ? FOR_STUDENT : FOR_TEACHER};
    if (!find_problem(operands.operands[0], flags, &named, fault) ||
        !parse_run_options(flags, &terms.options, fault) ||
        !report_parse(flags[REPORT].value, &terms.audience, fault)) {
        return EXIT_USAGE;
    }
    terms.format = report_format(terms.audience, format_of(&flags[JSON]));
    if (flags[CLASS].value) {
        return grade_many(terms, flags, &named, fault);
    }
    bool is_ready = open_suite(flags, &named, &terms, fault) &&
                    (!named.package || package_prepare(named.package, &terms.options, NULL));
    return is_ready ? grade_one(&terms, flags, operands.rest, fault) : EXIT_USAGE;
}
