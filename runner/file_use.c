#include <fcntl.h>

#include "runner/grade_program.h"
#include "runner/memory_file.h"

/* Whether the program does the same on every public test, and so seems not to read its input. */
static bool ignores_its_input(const Grade *grade, int first) {
    const TestVerdict *tests = grade->report.tests;
    const Excerpt *output = &grade->details[first]->output;
    bool failed = is_failed_run(tests[first].verdict);
    for (int number = first;
         number <= last_test(&grade->suite->plan) && tests[number].verdict != VERDICT_MISSING;
         number++) {
        const Excerpt *other = &grade->details[number]->output;
        bool same_end = failed ? tests[number].verdict == VERDICT_RUNTIME_ERROR
                               : is_judged_output(tests[number].verdict);
        if (!same_end || other->total != output->total ||
            memcmp(other->start, output->start, EXCERPT_SIZE) != 0) {
            return false;
        }
    }
    return true;
}

static bool misses_a_file(const RunResult *run) {
    return !run_succeeded(run) && (excerpt_contains(&run->errors, "No such file") ||
                                   excerpt_contains(&run->errors, "ENOENT") ||
                                   excerpt_contains(&run->errors, "NoSuchFileException"));
}

static bool file_contains(int file, const char *text) {
    Bytes content = file_map(file);
    bool found = content.data && memmem(content.data, content.size, text, strlen(text));
    file_unmap(content);
    return found;
}

/* C and C++ go on in silence when a file is missing. So this function looks in the compiled program
 * for the functions that open files. A command may be a shell or an interpreter, which always has
 * fopen, so only freopen counts there. */
static bool can_open_files(const Program *program) {
    if (program->from_source) {
        return file_contains(program->bundle, "freopen") ||
               file_contains(program->bundle, "fopen") || file_contains(program->bundle, "fstream");
    }
    int file =
        program->language != NO_LANGUAGE ? -1 : open(program->arguments.argz, O_RDONLY | O_CLOEXEC);
    bool found = file_contains(file, "freopen");
    close_if_open(&file);
    return found;
}

bool seems_to_use_files(const Grade *grade, const Program *program) {
    int first = grade->suite->plan.scored_count + 1;
    if (grade->suite->plan.public_count == 0 || !ignores_its_input(grade, first)) {
        return false;
    }
    const RunResult *run = grade->details[first]->run;
    return run->changed_files || misses_a_file(run) ||
           (!run->read_input && can_open_files(program));
}
