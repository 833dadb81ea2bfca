/* Finds a problem's tests, pairs each input with its answer, and puts the tests in order. */
#include <stdlib.h>

#include "cli/problem/package.h"
#include "runner/paths.h"

#define DATA "data/"

/* The first pattern matches the folders in which a package keeps tests. The second matches the
 * folders that hold no tests in a folder of pairs. */
#define KATTIS_TESTS DATA "@(sample|secret)/*"
#define NOT_FOR_PAIRS "@(submissions|wrong|output_validator?(s))/*"

static const char *without_extension(const char *path) {
    return string_of((Bytes){path, (size_t)(strrchr(path, '.') - path)});
}

static ProblemFile *file_with(const ProblemPackage *package, const char *stem,
                              const char *extension) {
    return find_file(&package->files, string_print("%s.%s", stem, extension));
}

/* Steps through the files among the tests whose names end with this pattern. */
static ProblemFile *next_data_file(const ProblemPackage *package, const char *ending,
                                   ProblemFile *previous) {
    const char *pattern = string_print("%s%s", package->is_kattis ? KATTIS_TESTS : "*", ending);
    while ((previous = next_match(&package->files, pattern, previous)) &&
           path_matches(NOT_FOR_PAIRS, previous->path)) {
    }
    return previous;
}

/* A test that is left out in silence would change every mark. a.out is a compiler's. */
static bool check_no_test_is_lost(const ProblemPackage *package) {
    const ProblemFiles *files = &package->files;
    for (ProblemFile *file = NULL; (file = next_data_file(package, "", file));) {
        const char *name = basename(file->path);
        if (file->flaw && (package->is_kattis || !strchr(name, '.'))) {
            return use_file(files, file);
        }
        if (path_matches("*.@(in|ans|out).txt", name)) {
            return refuse_file(files, file->path, 0, "take .txt from the end of this test's name");
        }
        bool is_answer = path_matches(package->is_kattis ? "*.ans" : "*.@(ans|out)", name);
        if (is_answer && strcmp(name, "a.out") != 0 &&
            !file_with(package, without_extension(file->path), "in")) {
            return refuse_file(files, file->path, 0, "this answer has no input, which ends in .in");
        }
    }
    const ProblemFile *nested =
        package->is_kattis ? NULL : next_match(files, "*/problem.yaml", NULL);
    if (nested) {
        return refuse_file(files, nested->path, 0,
                           "name the folder that holds this file, and not one above it");
    }
    const ProblemFile *linked = next_match(files, "data?(/sample|/secret)", NULL);
    return !linked || !linked->flaw || refuse_file(files, linked->path, 0, "%s", linked->flaw);
}

/* In the newer format, a sample's .out is a right output to show, and its .ans is for the
 * validator. */
static bool add_test(ProblemPackage *package, ProblemFile *input, DataTest *test) {
    const char *stem = without_extension(input->path);
    ProblemFile *answer = file_with(package, stem, "ans");
    ProblemFile *output = file_with(package, stem, "out");
    ProblemFile *shown = file_with(package, stem, "ans.statement");
    if (!answer && !output) {
        return refuse_file(&package->files, input->path, 0,
                           "this input has no answer, which ends in .ans or .out");
    }
    char *name = string_of(bytes_of(stem + (package->is_kattis ? strlen(DATA) : 0)));
    make_name_safe(name);
    *test = (DataTest){name, input, answer ? answer : output};
    test->shown_answer = shown ? shown : output && package->is_kattis ? output : test->answer;
    return use_file(&package->files, input) && use_file(&package->files, test->answer) &&
           use_file(&package->files, test->shown_answer);
}

static bool is_sample(const ProblemPackage *package, const DataTest *test) {
    return path_matches(package->is_kattis ? "sample/*" : "?(*/)sample*", test->name);
}

/* The format sorts the names within each folder, which is as if a slash came before all else. */
static int compare_tests(const void *left, const void *right, void *context) {
    const ProblemPackage *package = context;
    const char *a = ((const DataTest *)left)->name;
    const char *b = ((const DataTest *)right)->name;
    if (is_sample(package, left) != is_sample(package, right)) {
        return is_sample(package, left) ? -1 : 1;
    }
    if (!package->is_kattis) {
        return strverscmp(a, b);
    }
    for (; *a && *a == *b; a++, b++) {
    }
    return (*a == '/' ? 1 : (unsigned char)*a) - (*b == '/' ? 1 : (unsigned char)*b);
}

static bool refuse_no_tests(const ProblemPackage *package) {
    const char *why =
        next_match(&package->files, "generators/*", NULL)
            ? "the tests exist only as generators, which solverd does not run. Generate them first"
        : package->is_kattis ? "data/secret has no tests"
                             : "there is no scored test. A test is a pair such as 1.in and 1.ans, "
                               "and one whose name starts with sample has no points";
    return refuse_file(&package->files, "", 0, "%s", why);
}

bool read_tests(ProblemPackage *package) {
    TestPlan *plan = &package->suite.plan;
    size_t count = 0;
    for (ProblemFile *file = NULL; (file = next_data_file(package, ".in", file));) {
        count++;
    }
    if (count > MOST_TESTS) {
        return refuse_file(&package->files, "", 0, "a problem may have %d tests", MOST_TESTS);
    }
    if (!check_no_test_is_lost(package)) {
        return false;
    }
    DataTest *test = package->tests = pool_take(count, sizeof(DataTest));
    for (ProblemFile *file = NULL; (file = next_data_file(package, ".in", file)); test++) {
        if (!add_test(package, file, test)) {
            return false;
        }
        ++*(is_sample(package, test) ? &plan->public_count : &plan->scored_count);
    }
    qsort_r(package->tests, count, sizeof(DataTest), compare_tests, package);
    for (size_t i = 1; i < count; i++) {
        if (strcmp(package->tests[i].name, package->tests[i - 1].name) == 0) {
            return refuse_file(&package->files, package->tests[i].input->path, 0,
                               "this is the same test as %s", package->tests[i - 1].input->path);
        }
    }
    return plan->scored_count > 0 || refuse_no_tests(package);
}

bool check_no_test_lies_in(const ProblemPackage *package, const char *folder) {
    const char *real = path_resolve(folder);
    for (int i = 0; real[0] && i < last_test(&package->suite.plan); i++) {
        const ProblemFile *input = package->tests[i].input;
        if (path_is_within(input->real, real)) {
            return refuse_file(&package->files, input->path, 0,
                               "this file of the class would count as a test. Move the class out "
                               "of the problem's folder");
        }
    }
    return true;
}
