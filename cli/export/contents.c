#include "cli/export/contents.h"

#include <stdarg.h>

#include "api/embedded/assets.h"
#include "api/read/input.h"
#include "api/write/answer.h"
#include "api/write/instance.h"
#include "cli/progress.h"
#include "solvers/core/generate.h"

static void write_case(Export *export, const char *stem, const Solver *solver) {
    Package *package = &export->package;
    package_begin_file(package, "%s.in", stem);
    package_stream(package, instance_stream(solver->problem, solver->instance, FORMAT_TEXT,
                                            solver->memory, package->fault));
    package_begin_file(package, "%s.ans", stem);
    package_stream(package, answer_stream(solver, FORMAT_TEXT, solver->memory, package->fault));
}

void export_test(Export *export, int number, const char *stem_format, ...) {
    if (!package_is_going(&export->package)) {
        return;
    }
    char stem[128];
    va_list arguments;
    va_start(arguments, stem_format);
    vsnprintf(stem, sizeof stem, stem_format, arguments);
    va_end(arguments);
    progress_show("writing test %d of %d", number, TEST_COUNT);

    Memory memory = {0};
    Fault *fault = export->package.fault;
    Solver solver = {export->problem,
                     test_of_seed(export->problem, number, export->seed, &memory, fault), &memory};
    if (solver.instance && solver_start(&solver, LEVEL_CONTEST, fault)) {
        write_case(export, stem, &solver);
    }
    memory_release(&memory);
}

void export_samples(Export *export, const char *first_stem, const char *later_prefix) {
    const char *const *samples = export->problem->samples;
    for (size_t i = 0; i < MAX_SAMPLES && samples[i] && package_is_going(&export->package); i++) {
        char stem[128];
        snprintf(stem, sizeof stem, "%s%zu", later_prefix, i + 1);
        Memory memory = {0};
        Solver solver;
        ReadOptions options = {export->problem, LEVEL_CONTEST};
        if (input_read(bytes_of(samples[i]), options, &memory, &solver, export->package.fault)) {
            write_case(export, i == 0 ? first_stem : stem, &solver);
        }
        memory_release(&memory);
    }
}

void export_problem_file(Export *export, const char *name, const char *path) {
    package_begin_file(&export->package, "%s", path);
    package_write(&export->package, problem_file(export->problem->name, name));
}

Bytes export_title(const Export *export) {
    Bytes statement = problem_file(export->problem->name, "statement.md");
    Bytes line = bytes_take_line(&statement);
    return bytes_start_with(line, "# ") ? bytes_after(line, 2) : bytes_of(export->problem->name);
}
