/* solverd grade: scores a program, or a folder of its outputs, on a test set. */
#include <errno.h>
#include <limits.h>
#include <sys/stat.h>

#include "api/base/clock.h"
#include "api/base/quote.h"
#include "api/grading/replies.h"
#include "api/read/parameters.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/limits.h"
#include "cli/progress.h"
#include "runner/trial.h"
#include "runner/unforked_heap.h"

typedef struct {
    const char *folder; /* NULL if the program is run */
    Contestant contestant;
    Grade grade;
} Grading;

static bool unless_fault(const Grade *grade, bool going) {
    if (!going) {
        progress_clear();
    }
    return going || complain("%s", grade->fault->detail);
}

static bool run_test(Grading *grading, int number) {
    Grade *grade = &grading->grade;
    Trial trial;
    Message why;
    if (!unless_fault(grade, grade_open_test(grade, number)) ||
        !(trial_run(&trial, &grading->contestant, &grade->job, checker_sink(&grade->checker),
                    &why) ||
          complain("%s", why.text))) {
        return false;
    }
    TestResult *result = &grade->results[number];
    result->was_run = true;
    result->cpu_ms = trial.usage.time / MILLISECOND;
    result->memory_kib = (int64_t)(trial.usage.memory / 1024);
    if (trial.failure) {
        grade_fail_test(grade, trial.failure, trial.message);
        return true;
    }
    return unless_fault(grade, grade_close_test(grade));
}

/* A test whose file is absent is missing. One that cannot be read is our trouble, not a verdict. */
static bool read_test(Grading *grading, int number) {
    Grade *grade = &grading->grade;
    char path[PATH_MAX + 16];
    snprintf(path, sizeof path, "%.*s/%d.out", PATH_MAX, grading->folder, number);
    struct stat status;
    bool found = stat(path, &status) == 0;
    if (!found && errno == ENOENT) {
        return true;
    }
    if (found && !S_ISREG(status.st_mode)) {
        return complain("cannot read %s: it is not an ordinary file", escape(bytes_of(path)).text);
    }
    Message why;
    return unless_fault(grade, grade_open_test(grade, number)) &&
           (stream_file(path, checker_sink(&grade->checker), &why) || complain("%s", why.text)) &&
           unless_fault(grade, grade_close_test(grade));
}

static int run_grading(Grading *grading, Format format) {
    Grade *grade = &grading->grade;
    for (int number = 1; number <= TEST_COUNT; number++) {
        progress_show("test %d of %d, %d points so far", number, TEST_COUNT,
                      grade_score(grade, 1, TEST_COUNT));
        if (!(grading->folder ? read_test(grading, number) : run_test(grading, number))) {
            return EXIT_USAGE;
        }
    }
    progress_clear();
    if (!unless_fault(grade, grade_finish(grade))) {
        return EXIT_USAGE;
    }
    if (print_source(grade_source(grade, format, grade->memory, grade->fault), grade->fault) !=
        EXIT_OK) {
        return EXIT_USAGE;
    }
    return grade_score(grade, 1, TEST_COUNT) == TEST_COUNT * TEST_POINTS ? EXIT_OK : EXIT_BAD;
}

static bool check_folder(const char *folder) {
    struct stat status;
    int error = stat(folder, &status) != 0 ? errno : S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
    return error == 0 ||
           complain("cannot read %s: %s", escape(bytes_of(folder)).text, strerror(error));
}

int command_grade(char **words) {
    enum { SEED, JSON, OUTPUTS, TIME_LIMIT, MEMORY_LIMIT };
    Flag flags[] = {[SEED] = {.name = "seed"},
                    [JSON] = FLAG_JSON,
                    [OUTPUTS] = {.name = "outputs"},
                    [TIME_LIMIT] = {.name = "time-limit"},
                    [MEMORY_LIMIT] = {.name = "memory-limit"}};
    Operands operands;
    if (!parse_words(words, flags, COUNT_OF(flags), MAX_OPERANDS, &operands)) {
        return EXIT_USAGE;
    }
    Grading grading = {.folder = flags[OUTPUTS].value, .contestant = {operands.rest}};
    bool runs = operands.rest[0] != NULL;
    if (operands.count > 1 || runs == (grading.folder != NULL)) {
        complain("give either --outputs DIR or a program after --, as in: solverd grade PROBLEM -- "
                 "./a.out");
        return EXIT_USAGE;
    }
    if (!runs && (flags[TIME_LIMIT].value || flags[MEMORY_LIMIT].value)) {
        complain("--time-limit and --memory-limit are for a program, not for --outputs");
        return EXIT_USAGE;
    }
    const Problem *problem = parse_problem(operands.operands[0]);
    Fault fault = {0};
    uint64_t seed = 0;
    if (!problem ||
        !(set_seed_parse(flags[SEED].value, &seed, &fault) || complain("--%s", fault.detail)) ||
        !parse_limits(problem, &flags[TIME_LIMIT], &flags[MEMORY_LIMIT],
                      &grading.contestant.limits) ||
        (grading.folder && !check_folder(grading.folder))) {
        return EXIT_USAGE;
    }
    Memory memory = {.heap = runs ? &unforked_heap : NULL};
    grade_start(&grading.grade, problem, seed, &memory, &fault);
    int code = run_grading(&grading, format_of(&flags[JSON]));
    memory_release(&memory);
    return code;
}
