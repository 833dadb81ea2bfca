/* The layouts that are little more than a list of tests: plain, DMOJ and Hydro. */
#include "api/builtin/suite.h"
#include "api/embedded/assets.h"
#include "api/grading/suite_description.h"
#include "cli/export/contents.h"

static void write_numbered_tests(Export *export, const char *folder) {
    for (int number = 1; number <= TEST_COUNT; number++) {
        export_test(export, number, "%s%d", folder, number);
    }
}

static void write_statement_and_solution(Export *export) {
    export_problem_file(export, "statement.md", "statement.md");
    export_problem_file(export, "solution.c", "solution.c");
}

/* The samples have a folder of their own, so that a script can take *.in for the scored tests. */
void export_plain(Export *export) {
    Package *package = &export->package;
    Memory memory = {0};
    package_begin_file(package, "scoring.txt");
    BuiltinSuite builtin;
    const TestSuite *suite = builtin_suite_start(&builtin, export->problem, 1, NULL);
    package_stream(package, scoring_stream(suite, FORMAT_TEXT, &memory, package->fault));
    package_print(package, "\nAllow an output of %d MiB.\n", output_limit_mib(export->problem));
    memory_release(&memory);
    write_statement_and_solution(export);
    export_samples(export, "sample/sample", "sample/sample-");
    write_numbered_tests(export, "");
}

/* A DMOJ batch scores all or nothing, so each test stands alone. The sample is not listed: when a
 * case of 0 points fails, DMOJ skips all the rest. */
void export_dmoj(Export *export) {
    Package *package = &export->package;
    const TestSet *set = export->problem->tests;
    package_begin_file(package, "init.yml");
    package_print(package,
                  "# DMOJ keeps these on the site. Enter them there, and allow partial points.\n"
                  "#   Points: %d\n#   Time limit: %g seconds\n#   Memory limit: %d KB\n"
                  "checker: checker.py\noutput_limit_length: %d\ntest_cases:\n",
                  TEST_COUNT * TEST_POINTS, set->time_limit_ms / 1000.0,
                  set->memory_limit_mib * 1024, output_limit_mib(export->problem) << 20);
    for (const TestGroup *group = set->groups; group < set->groups + set->group_count; group++) {
        package_print(package, "  # %s: %s\n", group->name, group->summary);
        for (int number = group->first; number <= group->last; number++) {
            package_print(package, "  - {in: %d.in, out: %d.ans, points: %d}\n", number, number,
                          TEST_POINTS);
        }
    }
    package_begin_file(package, "checker.py");
    package_write(package, source_file(PROGRAMS "dmoj_checker.py"));
    write_statement_and_solution(export);
    export_samples(export, "sample/sample", "sample/sample-");
    write_numbered_tests(export, "");
}

static void write_hydro_config(Export *export) {
    Package *package = &export->package;
    const TestSet *set = export->problem->tests;
    package_begin_file(package, "%s/testdata/config.yaml", export->problem->name);
    package_print(
        package,
        "# The output limit is a setting of the judge, stdio_size. Answers take up to %zu MiB.\n"
        "type: default\nchecker_type: testlib\nchecker: checker.c\n"
        "time: %dms\nmemory: %dm\nsubtasks:\n",
        (export->problem->output_bytes >> 20) + 1, set->time_limit_ms, set->memory_limit_mib);
    for (size_t i = 0; i < set->group_count; i++) {
        const TestGroup *group = &set->groups[i];
        package_print(package,
                      "  # %s: %s\n  - id: %zu\n    type: sum\n    score: %d\n    cases:\n",
                      group->name, group->summary, i + 1, group_points(group));
        for (int number = group->first; number <= group->last; number++) {
            package_print(package, "      - {input: %d.in, output: %d.ans, score: %d}\n", number,
                          number, TEST_POINTS);
        }
    }
}

typedef struct {
    char text[64];
} HydroPath;

/* Hydro imports each folder at the top of an archive as a problem. */
static HydroPath in_problem_folder(const Export *export, const char *name) {
    HydroPath path;
    snprintf(path.text, sizeof path.text, "%s/%s", export->problem->name, name);
    return path;
}

void export_hydro(Export *export) {
    Package *package = &export->package;
    Bytes title = export_title(export);
    package_begin_file(package, "%s/problem.yaml", export->problem->name);
    package_print(package, "title: \"%.*s\"\npid: %s\ntag: []\n", (int)title.size, title.data,
                  export->problem->name);
    export_problem_file(export, "statement.md", in_problem_folder(export, "problem.md").text);
    /* Hydro submits what is in std/. A file in solution/ would be shown to contestants. */
    export_problem_file(export, "solution.c", in_problem_folder(export, "std/solution.c").text);
    export_samples(export, in_problem_folder(export, "additional_file/sample").text,
                   in_problem_folder(export, "additional_file/sample-").text);
    package_begin_file(package, "%s/testdata/checker.c", export->problem->name);
    package_write(package, source_file(PROGRAMS "hydro_checker.c"));
    write_hydro_config(export);
    write_numbered_tests(export, in_problem_folder(export, "testdata/").text);
}
