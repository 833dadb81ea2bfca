/* solverd verify: grades a problem's own solutions, and holds each to what its folder promises. */
#include <stdio.h>

#include "api/base/quote.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/problem/programs.h"
#include "cli/problem/teacher_hints.h"
#include "cli/program_flags.h"

typedef enum { BROKEN, KEPT, UNKNOWN } Promise;

/* What became of one solution. */
typedef struct {
    const char *file, *expected;
    const Mark *mark; /* NULL if the solution was not graded */
    const char *note; /* says why not, or is NULL */
    Promise promise;
} Row;

static bool has_seen(const Mark *mark, Verdict verdict) {
    return mark->verdicts_seen >> verdict & 1;
}

/* The format knows no verdicts for memory and output. Judges count them as a crash, and the second
 * also as a wrong answer. */
static Promise check_promise(const char *folder, const Mark *mark) {
    bool is_rejected = mark->verdict != VERDICT_ACCEPTED && !mark->compile_error;
    bool overflows = has_seen(mark, VERDICT_OUTPUT_LIMIT);
    const struct {
        const char *folders;
        bool is_kept;
    } promises[] = {{"accepted", mark->verdict == VERDICT_ACCEPTED},
                    {"partially_accepted", mark->score > 0 && !mark->has_full_marks},
                    {"wrong_answer", mark->verdict == VERDICT_WRONG_ANSWER ||
                                         mark->verdict == VERDICT_OUTPUT_LIMIT},
                    {"time_limit_exceeded", has_seen(mark, VERDICT_TIME_LIMIT)},
                    {"run_time_error runtime_error", has_seen(mark, VERDICT_RUNTIME_ERROR) ||
                                                         has_seen(mark, VERDICT_MEMORY_LIMIT) ||
                                                         overflows},
                    {"brute_force", is_rejected && !has_seen(mark, VERDICT_WRONG_ANSWER)},
                    {"rejected wrong", is_rejected}};
    for (size_t i = 0; i < COUNT_OF(promises); i++) {
        if (has_word(promises[i].folders, folder)) {
            return promises[i].is_kept ? KEPT : BROKEN;
        }
    }
    return UNKNOWN;
}

/* In the legacy format, a .py file is Python 2 unless its first line says otherwise. */
static bool seems_to_be_python_2(ProblemPackage *package, const PackageProgram *solution,
                                 const Mark *mark) {
    ProblemFile *file = find_file(&package->files, solution->path);
    bool has_crashed = mark->compile_error || mark->verdict == VERDICT_RUNTIME_ERROR;
    if (!file || !has_crashed || mark->language != LANGUAGE_PYTHON) {
        return false;
    }
    ProblemFile copy = *file;
    const char *text = read_small_file(&package->files, &copy).data;
    return text && (strstr(text, "raw_input(") || strstr(text, "xrange(") ||
                    (mark->compile_error && strstr(text, "print ")));
}

static Row make_row(ProblemPackage *package, const PackageProgram *solution, const Mark *mark,
                    const Fault *fault) {
    const char *path = solution->path;
    char *file =
        string_of(bytes_of(path_matches("submissions/*", path) ? strchr(path, '/') + 1 : path));
    char *expected = string_of(bytes_of(solution->folder));
    make_name_safe(file);
    make_name_safe(expected);
    if (fault->kind != FAULT_NONE) {
        return (Row){file, expected, NULL,
                     string_of(bytes_of(printable(bytes_of(fault->detail)).text)),
                     fault->kind == FAULT_NO_SOURCE ? UNKNOWN : BROKEN};
    }
    if (seems_to_be_python_2(package, solution, mark)) {
        return (Row){file, expected, NULL, "this seems to be Python 2, which solverd does not run",
                     UNKNOWN};
    }
    return (Row){file, expected, mark, NULL, check_promise(solution->folder, mark)};
}

/* Whether the last scored test by itself decides between all of the points and none. */
static bool is_all_or_nothing(const TestSuite *suite) {
    const TestPlan *plan = &suite->plan;
    StudentReport report = {plan, pool_take((size_t)last_test(plan) + 1, sizeof(TestVerdict)),
                            .group_scores = pool_take(plan->group_count, sizeof(double))};
    for (int number = 1; number <= last_test(plan); number++) {
        report.tests[number] =
            (TestVerdict){number == plan->scored_count ? VERDICT_WRONG_ANSWER : VERDICT_ACCEPTED};
    }
    suite->score(suite, &report);
    return report.score == 0;
}

/* A solution that does not get its own hint could not give that hint to any student. */
static void find_warnings(const ProblemPackage *package, const Row *rows, StringList *warnings) {
    const TestPlan *plan = &package->suite.plan;
    if (plan->public_count == 0) {
        LIST_ADD(warnings, "No test is public, so a student gets no example. Add a sample.");
    }
    if (!package->has_validator && next_match(&package->files, "output_validator?(s)/*", NULL)) {
        LIST_ADD(warnings,
                 "The validator is not used, because problem.yaml lacks \"validation: custom\".");
    }
    if (package->is_scoring && package->has_legacy_groups && plan->group_count > 1 &&
        is_all_or_nothing(&package->suite)) {
        LIST_ADD(warnings, "A program that fails one group gets no points at all. For partial "
                           "scores, data/secret/testdata.yaml needs \"on_reject: continue\" and "
                           "\"grader_flags: accept_if_any_accepted\".");
    }
    bool has_accepted = false;
    for (size_t i = 0; i < package->solutions.count; i++) {
        const PackageProgram *solution = &package->solutions.list[i];
        const Mark *mark = rows[i].mark;
        has_accepted |= mark && mark->verdict == VERDICT_ACCEPTED;
        if (solution->hint && !(mark && strstr(string_print(" %s ", mark->hints.text),
                                               string_print(" %s ", hint_id(solution))))) {
            LIST_ADD(warnings,
                     string_print("The hint of %s can never be given. Its program must print wrong "
                                  "outputs that differ from test to test, that chance would not "
                                  "match, and that no other solution with a hint prints.",
                                  rows[i].file));
        }
    }
    if (!has_accepted) {
        LIST_ADD(warnings, "No solution is accepted, so nothing shows that the answers are right. "
                           "Add one to submissions/accepted.");
    }
}

static json_t *describe_row(const Row *row) {
    json_t *document =
        with_text(with_text(document_start(), "file", row->file), "expected", row->expected);
    const Mark *mark = row->mark;
    document = mark ? with_text(document, "verdict", verdict_names[mark->verdict])
                    : with_null(with_text(document, "message", row->note), "verdict");
    document = mark ? with_member(document, "score", describe_number(mark->score))
                    : with_null(document, "score");
    if (mark) {
        document = with_integer(document, "cpu_ms", mark->slowest_time / MILLISECOND);
    }
    return row->promise == UNKNOWN ? with_null(document, "ok")
                                   : with_boolean(document, "ok", row->promise == KEPT);
}

static bool print_json(const ProblemPackage *package, const Row *rows, char *const *warnings,
                       Fault *fault) {
    json_t *submissions = list_start();
    for (size_t i = 0; i < package->solutions.count; i++) {
        submissions = with_item(submissions, describe_row(&rows[i]));
    }
    json_t *texts = list_start();
    for (; *warnings; warnings++) {
        texts = with_item(texts, describe_text(*warnings));
    }
    json_t *document = with_member(document_start(), "submissions", submissions);
    document = with_integer(document, "time_limit_ms", package->time_limit_ms);
    return print_document(with_member(document, "warnings", texts), fault);
}

static void print_table(const ProblemPackage *package, const Row *rows, char *const *warnings) {
    static const char *const words[] = {[BROKEN] = "NO", [KEPT] = "yes", [UNKNOWN] = "-"};
    const TestPlan *plan = &package->suite.plan;
    printf("%s has %d scored test%s and %d public, %g points, and a time limit of %g s.\n",
           plan->problem, plan->scored_count, plan->scored_count == 1 ? "" : "s",
           plan->public_count, plan->points, package->time_limit_ms / 1000.0);
    int width = (int)strlen("solution");
    for (size_t i = 0; i < package->solutions.count; i++) {
        width = (int)size_max((size_t)width, strlen(rows[i].file));
    }
    if (package->solutions.count > 0) {
        printf("\n%-*s  %-11s  %-13s  %7s  %8s\n", width, "solution", "as promised", "verdict",
               "score", "slowest");
    }
    for (const Row *row = rows; row < rows + package->solutions.count; row++) {
        printf("%-*s  %-11s  ", width, row->file, words[row->promise]);
        if (row->mark) {
            printf("%-13s  %7g  %6.2f s\n", verdict_names[row->mark->verdict], row->mark->score,
                   (double)row->mark->slowest_time / SECOND);
        } else {
            printf("%s\n", row->note);
        }
    }
    for (; *warnings; warnings++) {
        printf("\nWarning: %s\n", *warnings);
    }
}

/* A solution that was accepted while the time limit was found need not be run again. */
static int verify(ProblemPackage *package, RunOptions options, Format format, Fault *fault) {
    size_t count = package->solutions.count;
    Mark *marks = pool_take(count, sizeof *marks);
    Fault *faults = pool_take(count, sizeof *faults);
    bool *wanted = pool_take(count, sizeof *wanted);
    Row *rows = pool_take(count, sizeof *rows);
    options.is_trusted = true;
    add_secret_path(&options, package);
    if (!package_find_version(package) || !package_prepare(package, &options, marks)) {
        return EXIT_USAGE;
    }
    for (size_t i = 0; i < count; i++) {
        wanted[i] =
            marks[i].verdict != VERDICT_ACCEPTED || options.memory_limit ||
            marks[i].slowest_time > scaled_time(&options, package->time_limit_ms * MILLISECOND);
    }
    if (!grade_solutions(package,
                         &(GradingTerms){&package->suite, options, FOR_TEACHER, FORMAT_TEXT},
                         wanted, marks, faults)) {
        return EXIT_USAGE;
    }
    int code = EXIT_OK;
    for (size_t i = 0; i < count; i++) {
        rows[i] = make_row(package, &package->solutions.list[i], &marks[i], &faults[i]);
        code = rows[i].promise == BROKEN ? EXIT_BAD : code;
    }
    StringList list = {0};
    find_warnings(package, rows, &list);
    Bytes kept = list_keep(&list);
    char **warnings = list_vector(&(StringList){(char *)kept.data, kept.size});
    if (format == FORMAT_JSON) {
        return print_json(package, rows, warnings, fault) ? code : EXIT_USAGE;
    }
    print_table(package, rows, warnings);
    return code;
}

int command_verify(char **arguments, Fault *fault) {
    Flag flags[] = {PROGRAM_FLAGS, FLAG_JSON};
    Operands operands;
    RunOptions options;
    if (!parse_plain_arguments(arguments, flags, COUNT_OF(flags), 1, &operands, fault) ||
        !parse_run_options(flags, &options, fault)) {
        return EXIT_USAGE;
    }
    if (!names_a_package(operands.operands[0]) || flags[FLAG_SOURCE].value) {
        fault_set(fault, FAULT_USAGE,
                  "name only the folder or the zip of your problem, with a slash in its path, as "
                  "in: solverd verify ./sum");
        return EXIT_USAGE;
    }
    ProblemPackage *package = package_read(operands.operands[0], fault);
    return package ? verify(package, options, format_of(&flags[PROGRAM_FLAG_COUNT]), fault)
                   : EXIT_USAGE;
}
