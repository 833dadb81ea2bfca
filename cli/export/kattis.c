/* The Kattis problem package format, in its legacy version, which problemtools and DOMjudge both
 * score. Every answer is unique, so the default output validator does. */
#include <inttypes.h>

#include "api/embedded/assets.h"
#include "cli/export/contents.h"

#define VALIDATOR "input_validators/validator/"

/* The same for every export of a problem. The seed stays out of it, since a judge may show it. */
static void write_uuid(Export *export) {
    Random random = {0};
    for (const char *c = export->problem->name; *c; c++) {
        random.state = random_next(&random) + (unsigned char)*c;
    }
    uint64_t high = random_next(&random);
    uint64_t low = random_next(&random);
    package_print(&export->package,
                  "uuid: %08" PRIx64 "-%04" PRIx64 "-4%03" PRIx64 "-8%03" PRIx64 "-%012" PRIx64
                  "\n",
                  high >> 32, high >> 16 & 0xffff, high & 0xfff, low >> 52, low & 0xffffffffffff);
}

/* problemtools takes no stated time limit. That tool multiplies the model's time, and rounds the
 * product up to a second. */
static void write_metadata(Export *export) {
    Package *package = &export->package;
    const TestSet *set = export->problem->tests;
    Bytes title = export_title(export);
    package_begin_file(package, "problem.yaml");
    package_print(package, "name: \"%.*s\"\n", (int)title.size, title.data);
    write_uuid(export);
    if (!export->pass_fail) {
        package_print(package, "type: scoring\ngrading:\n  show_test_data_groups: true\n");
    }
    package_print(package, "limits:\n  memory: %d\n  output: %d\n  time_multiplier: 2\n",
                  set->memory_limit_mib, output_limit_mib(export->problem));
    package_begin_file(package, "domjudge-problem.ini");
    package_print(package, "timelimit = %g\n", set->time_limit_ms / 1000.0);
    package_begin_file(package, ".timelimit");
    package_print(package, "%g\n", set->time_limit_ms / 1000.0);
}

/* The format wants LaTeX. DOMjudge shows only PDF, HTML or text, and adds no samples to it. */
static void write_statement(Export *export) {
    export_problem_file(export, "statement.tex", "problem_statement/problem.en.tex");
    export_problem_file(export, "statement.md", "problem_statement/problem.txt");
}

/* A judge compiles a program's files in one folder, with no include path. So core/field.h becomes
 * core_field.h. */
static void write_flat_name(char *name, size_t size, Bytes path) {
    snprintf(name, size, "%.*s", (int)path.size, path.data);
    for (char *slash; (slash = strchr(name, '/'));) {
        *slash = '_';
    }
}

static void write_flat_source(Package *package, Bytes text) {
    static const char include[] = "#include \"solvers/";
    while (text.size > 0) {
        Bytes line = bytes_take_line(&text);
        if (bytes_start_with(line, include)) {
            char name[128];
            write_flat_name(name, sizeof name, bytes_after(line, strlen(include)));
            package_print(package, "#include \"%s\n", name);
        } else {
            package_print(package, "%.*s\n", (int)line.size, line.data);
        }
    }
}

/* The validator is the problem's own source, which needs only libc, and a small main program. */
static void write_validator(Export *export) {
    Package *package = &export->package;
    const char *problem = export->problem->name;
    char folder[32];
    snprintf(folder, sizeof folder, "solvers/%s/", problem);
    for (const Asset *source = sources; source < sources + sources_count; source++) {
        Bytes path = bytes_of(source->path);
        const char *file = strrchr(source->path, '/') + 1;
        bool needed = bytes_start_with(path, "solvers/core/") || bytes_start_with(path, folder);
        if (needed && strcmp(file, "solution.c") != 0 && strcmp(file, "practice.txt") != 0 &&
            !bytes_start_with(bytes_of(file), "statement.")) {
            char name[128];
            write_flat_name(name, sizeof name, bytes_after(path, strlen("solvers/")));
            package_begin_file(package, VALIDATOR "%s", name);
            write_flat_source(package, asset_bytes(source));
        }
    }
    package_begin_file(package, VALIDATOR "main.c");
    write_flat_source(package, source_file(PROGRAMS "validator.c"));
    package_begin_file(package, VALIDATOR "registry.c");
    package_print(
        package,
        "#include \"core_problem.h\"\n\nextern const Problem %s_problem;\n\n"
        "const Problem *const problems[] = {&%s_problem};\nconst size_t problem_count = 1;\n",
        problem, problem);
}

/* Without accept_if_any_accepted, one failed test would make the verdict a rejection with no score.
 */
static void write_scoring(Package *package, int points, int test_points, const char *flags) {
    package_print(
        package,
        "on_reject: continue\nrange: 0 %d\naccept_score: %d\nreject_score: 0\ngrader_flags: %s\n",
        points, test_points, flags);
}

/* DOMjudge gives a folder of tests all of its points or none, so with points each test has a
 * folder of its own. */
static void write_group(Export *export, const TestGroup *group, size_t position) {
    Package *package = &export->package;
    char folder[64];
    snprintf(folder, sizeof folder, "data/secret/%02zu-%s", position, group->name);
    package_begin_file(package, "%s/testdata.yaml", folder);
    if (export->pass_fail) {
        package_print(package, "input_validator_flags: --group %s\n", group->name);
        for (int number = group->first; number <= group->last; number++) {
            export_test(export, number, "%s/%02d", folder, number);
        }
        return;
    }
    write_scoring(package, group_points(group), 0, "sum accept_if_any_accepted");
    for (int number = group->first; number <= group->last; number++) {
        package_begin_file(package, "%s/%02d/testdata.yaml", folder, number);
        write_scoring(package, TEST_POINTS, TEST_POINTS, "sum");
        package_print(package, "input_validator_flags: --group %s\n", group->name);
        export_test(export, number, "%s/%02d/%02d", folder, number, number);
    }
}

static void write_totals(Package *package) {
    package_begin_file(package, "data/testdata.yaml");
    write_scoring(package, TEST_COUNT * TEST_POINTS, 0, "sum ignore_sample");
    package_begin_file(package, "data/sample/testdata.yaml");
    write_scoring(package, 0, 0, "sum");
    package_begin_file(package, "data/secret/testdata.yaml");
    write_scoring(package, TEST_COUNT * TEST_POINTS, 0, "sum accept_if_any_accepted");
}

static void write_data(Export *export) {
    const TestSet *set = export->problem->tests;
    if (!export->pass_fail) {
        write_totals(&export->package);
    }
    export_samples(export, "data/sample/1", "data/sample/");
    for (size_t i = 0; i < set->group_count; i++) {
        write_group(export, &set->groups[i], i + 1);
    }
}

void export_kattis(Export *export) {
    write_metadata(export);
    write_statement(export);
    export_problem_file(export, "solution.c", "submissions/accepted/solution.c");
    write_validator(export);
    write_data(export);
}
