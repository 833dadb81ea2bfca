/* Makes a suite of a teacher's problem. */
#include "cli/problem/package.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/builtin/suite.h"
#include "cli/problem/programs.h"
#include "cli/problem/teacher_hints.h"
#include "cli/problem/validator.h"
#include "cli/progress.h"
#include "runner/memory_file.h"

/* The limit with no accepted solution to find one from, and the limit while one is being found. */
enum { DEFAULT_TIME_MS = 2000, SEARCH_TIME_MS = 60000 };

typedef struct {
    TestCase test;
    ProblemPackage *package;
    int number;
    Sink sink;
    TokenCheck check;
    OutputDigest digest;
    bool has_started, is_in_token;
    Fault trouble; /* from while the output was written */
} PackageTest;

static PackageTest *own(TestCase *test) {
    return CONTAINER_OF(test, PackageTest, test);
}

static Stream *input_of(TestCase *test, Fault *fault) {
    ProblemPackage *package = own(test)->package;
    return file_stream(&package->files, test_numbered(package, own(test)->number)->input, fault);
}

static Stream *answer_of(TestCase *test, Fault *fault) {
    ProblemPackage *package = own(test)->package;
    return file_stream(&package->files, test_numbered(package, own(test)->number)->shown_answer,
                       fault);
}

/* The next test is opened while this one runs, so this one takes the package's stream or its output
 * file only when its output comes. */
static void start_judging(PackageTest *test) {
    ProblemPackage *package = test->package;
    const DataTest *data = test_numbered(package, test->number);
    if (test->has_started) {
        return;
    }
    test->has_started = true;
    token_check_start(&test->check, data->rules);
    if (!package->has_validator) {
        test->check.answer = file_stream(&package->files, data->answer, &test->trouble);
    } else if (ftruncate(package->output_file, 0) != 0 ||
               lseek(package->output_file, 0, SEEK_SET) != 0) {
        fault_set(&test->trouble, FAULT_CANNOT_RUN, "cannot hold an output: %s", strerror(errno));
    }
}

/* This is the hash FNV-1a, of the tokens with one space in front of each. */
static void digest_output(PackageTest *test, Bytes bytes) {
    const uint64_t prime = 1099511628211;
    bool minds_case = test->check.rules.case_sensitive || test->package->has_validator;
    for (size_t i = 0; i < bytes.size; i++) {
        char c = bytes.data[i];
        if (!is_space(c)) {
            test->digest.hash =
                test->is_in_token ? test->digest.hash : (test->digest.hash ^ ' ') * prime;
            test->digest.hash =
                (test->digest.hash ^ (unsigned char)(minds_case ? c : ascii_lower(c))) * prime;
            test->digest.length++;
        }
        test->is_in_token = !is_space(c);
    }
}

static bool take_output(Sink *sink, Bytes bytes) {
    PackageTest *test = CONTAINER_OF(sink, PackageTest, sink);
    start_judging(test);
    digest_output(test, bytes);
    if (!test->package->has_validator) {
        sink_write(&test->check.sink, bytes);
    } else if (!write_all(test->package->output_file, bytes)) {
        fault_set(&test->trouble, FAULT_CANNOT_RUN, "cannot hold an output: %s", strerror(errno));
    }
    return true;
}

/* A validator is not asked about a failed run, whose broken output might make it fail too. */
static bool judge(TestCase *base, Judgement *judgement, Fault *fault) {
    PackageTest *test = own(base);
    ProblemPackage *package = test->package;
    start_judging(test);
    *judgement = package->has_validator ? (Judgement){VERDICT_WRONG_ANSWER}
                                        : *token_check_finish(&test->check);
    if (test->trouble.kind != FAULT_NONE) {
        *fault = test->trouble;
        return false;
    }
    if (package->has_validator && !base->run_failed &&
        !run_validators(package, package->compiled_validators, test->number, judgement, fault)) {
        return false;
    }
    judgement->digest = test->digest;
    return true;
}

static TestCase *open_test(const TestSuite *suite, int number, Memory *memory, Fault *fault) {
    PackageTest *test = memory_take(memory, 1, sizeof *test, fault);
    if (!test) {
        return NULL;
    }
    *test = (PackageTest){{input_of, answer_of, &test->sink, judge},
                          (ProblemPackage *)package_of(suite),
                          number,
                          {take_output}};
    return &test->test;
}

/* Real packages share tests between groups through links. A validator's score may depend on the
 * group. */
static bool are_twins(const ProblemPackage *package, const DataTest *a, const DataTest *b) {
    return a->input->size == b->input->size && !package->validator_gives_scores &&
           strcmp(a->input->real, b->input->real) == 0 &&
           strcmp(a->answer->real, b->answer->real) == 0 &&
           a->validator_arguments.size == b->validator_arguments.size &&
           memcmp(a->validator_arguments.data, b->validator_arguments.data,
                  a->validator_arguments.size) == 0;
}

static void describe_tests(ProblemPackage *package) {
    TestSuite *suite = &package->suite;
    size_t room = (size_t)last_test(&suite->plan) + 1;
    const char **names = pool_take(room, sizeof *names);
    int *twins = pool_take(room, sizeof *twins);
    size_t longest_answer = 0;
    for (int i = 0; i < last_test(&suite->plan); i++) {
        const DataTest *test = &package->tests[i];
        int number = number_of_test(&suite->plan, i);
        names[number] = test->name;
        longest_answer = size_max(longest_answer, test->answer->size);
        for (int other = 0; other < i && !twins[number]; other++) {
            twins[number] = are_twins(package, test, &package->tests[other])
                                ? number_of_test(&suite->plan, other)
                                : 0;
        }
    }
    suite->test_files = names;
    suite->twins = twins;
    /* The format's typical limit is 8 MiB, but the answer must fit however it is spaced. */
    suite->output_limit =
        MEBIBYTE * (package->output_mib > 0 ? (size_t)package->output_mib
                                            : size_max(8, 2 * longest_answer / MEBIBYTE + 1));
}

/* A zip's extension is no part of the problem's name. */
static const char *name_of(const ProblemFiles *files) {
    const char *typed = basename(files->name);
    const char *last = typed[strspn(typed, ".")] ? typed : basename(files->top);
    char *name = string_of(files->zip.zip ? stem_of(last) : bytes_of(last));
    make_name_safe(name);
    return name;
}

/* The recipe has the time limit, a checksum, the name and the real path, each after a slash. */
static void set_time_limit(ProblemPackage *package, int time_ms) {
    static const int factors[LANGUAGES] = {[LANGUAGE_C] = 1,
                                           [LANGUAGE_CPP] = 1,
                                           [LANGUAGE_JAVA] = 3,
                                           [LANGUAGE_PYTHON] = 5,
                                           [LANGUAGE_JAVASCRIPT] = 3};
    TestSuite *suite = &package->suite;
    package->time_limit_ms = time_ms;
    suite->other_allowance =
        (Allowance){time_ms ? time_ms : SEARCH_TIME_MS, (int)package->memory_mib};
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        suite->allowances[id] =
            package->languages >> id & 1 ? suite->other_allowance : (Allowance){0};
        suite->allowances[id].time_ms *= time_ms ? factors[id] : 1;
    }
    suite->recipe = string_print("/%d/%u/%s/%s", time_ms, checksum_of_dates(&package->files),
                                 suite->plan.problem, package->files.top);
}

ProblemPackage *package_read(const char *name, Fault *fault) {
    ProblemPackage *package = pool_take(1, sizeof *package);
    if (!files_open(&package->files, name, fault)) {
        return NULL;
    }
    package->suite = (TestSuite){.plan.problem = name_of(&package->files),
                                 .version = "",
                                 .open_test = open_test,
                                 .find_mistakes = find_teacher_hints};
    if (!read_metadata(package) || !read_tests(package) || !read_groups(package) ||
        !plan_scoring(package) || !find_programs(package)) {
        return NULL;
    }
    package->suite.plan.has_many_answers = package->has_validator;
    describe_tests(package);
    set_time_limit(package, package->time_limit_ms);
    return package;
}

bool package_find_version(ProblemPackage *package) {
    uint32_t checksum = 0;
    bool read = checksum_of_texts(&package->files, &checksum);
    package->suite.version = string_print("%u", checksum);
    return read;
}

static bool adopt_shared_file(ProblemPackage *package, int shared_file, Fault *fault) {
    package->suite.shared_file = shared_file;
    package->output_file = memory_file_create(bytes_of(""));
    Bytes shared = package->has_validator ? file_map(shared_file) : bytes_of("");
    if (package->output_file < 0 || !shared.data) {
        return fault_set(fault, FAULT_CANNOT_RUN, "cannot hold the problem: %s", strerror(errno));
    }
    package->compiled_validators =
        package->has_validator ? bytes_after(shared, room_for_results(package)) : shared;
    return true;
}

/* Runs the accepted solutions in Python and JavaScript if `scripts` is set, or else the other
 * accepted solutions. Sets `slowest` to the longest run in seconds, unless no solution passes. A
 * solution that fails says nothing about the limit. */
static bool time_solutions(ProblemPackage *package, bool scripts, Mark *marks, double *slowest) {
    size_t count = package->solutions.count;
    bool *wanted = pool_take(count, sizeof *wanted);
    Fault *faults = pool_take(count, sizeof *faults);
    for (size_t i = 0; i < count; i++) {
        const PackageProgram *solution = &package->solutions.list[i];
        wanted[i] = strcmp(solution->folder, "accepted") == 0 &&
                    path_matches("*.@(py|py3|js)", solution->path) == scripts;
    }
    GradingTerms terms = {&package->suite, package->options, FOR_TEACHER, FORMAT_TEXT};
    terms.options.is_trusted = true;
    terms.options.time_factor = fmax(1, terms.options.time_factor);
    terms.options.memory_limit = 0;
    bool graded = grade_solutions(package, &terms, wanted, marks, faults);
    for (size_t i = 0; i < count; i++) {
        if (wanted[i] && faults[i].kind == FAULT_NONE && marks[i].verdict == VERDICT_ACCEPTED) {
            *slowest = fmax(*slowest, (double)marks[i].slowest_time / SECOND);
        }
    }
    return graded;
}

/* A contest's Python is often written for PyPy. Under CPython it would take minutes, and give C++ a
 * limit that lets the slow solutions pass. So scripts count only if no other solution does. */
static bool find_time_limit(ProblemPackage *package, Mark *marks) {
    double slowest = -1;
    marks = marks ? marks : pool_take(package->solutions.count, sizeof *marks);
    if (!time_solutions(package, false, marks, &slowest) ||
        (slowest < 0 && !time_solutions(package, true, marks, &slowest))) {
        return false;
    }
    double steps = fmax(1, ceil(slowest * package->time_multiplier / package->time_resolution));
    set_time_limit(package, slowest < 0 ? DEFAULT_TIME_MS
                                        : (int)lround(1000 * steps * package->time_resolution));
    if (slowest >= 0) {
        notify("%s states no time limit. Its accepted solutions give %g s. To keep that limit and "
               "save this wait, write the number into its file .timelimit",
               package->files.name, package->time_limit_ms / 1000.0);
    }
    return true;
}

void add_secret_path(RunOptions *options, const ProblemPackage *package) {
    Bytes old = options->secret_paths;
    size_t size = strlen(package->files.top) + 1;
    char *paths = pool_take(old.size + size, 1);
    memcpy(old.size ? mempcpy(paths, old.data, old.size) : paths, package->files.top, size);
    options->secret_paths = (Bytes){paths, old.size + size};
}

bool package_prepare(ProblemPackage *package, const RunOptions *options, Mark *marks) {
    Fault *fault = package->files.fault;
    package->options = *options;
    set_time_limit(package, package->time_limit_ms);
    int shared = package->suite.shared_file = memory_file_create(bytes_of(""));
    off_t room = (off_t)room_for_results(package);
    if (shared < 0 || ftruncate(shared, room) != 0 || lseek(shared, room, SEEK_SET) < 0) {
        return fault_set(fault, FAULT_CANNOT_RUN, "cannot hold the problem: %s", strerror(errno));
    }
    if (!compile_validators(package) || !adopt_shared_file(package, shared, fault)) {
        return false;
    }
    if (!package->time_limit_ms && options->time_limit) {
        set_time_limit(package, DEFAULT_TIME_MS); /* the user's limit overrides this one */
    }
    return package->time_limit_ms || find_time_limit(package, marks);
}

/* No mark is given if the tests have changed since the class or the server started. */
const TestSuite *reopen_any_suite(const char *recipe, int shared_file, const RunOptions *options,
                                  Memory *memory, Fault *fault) {
    if (recipe[0] != '/') {
        return builtin_suite_reopen(recipe, shared_file, memory, fault);
    }
    char *path = string_of(bytes_of(recipe + 1));
    int time_ms = (int)strtol(strsep(&path, "/"), NULL, 10);
    strsep(&path, "/");
    const char *name = strsep(&path, "/");
    ProblemPackage *package = package_read(path, fault);
    if (package) {
        package->options = *options;
        package->suite.plan.problem = name;
        set_time_limit(package, time_ms);
    }
    if (!package || strcmp(package->suite.recipe, recipe) != 0) {
        fault_set(fault, FAULT_CANNOT_RUN,
                  "the problem's files have changed since solverd read them; start solverd again");
        return NULL;
    }
    return adopt_shared_file(package, shared_file, fault) ? &package->suite : NULL;
}
