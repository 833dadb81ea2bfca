#include "cli/grade_outputs.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "api/base/quote.h"
#include "api/grading/output_names.h"
#include "cli/files.h"
#include "cli/progress.h"
#include "runner/string_pool.h"

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* Sets each test's entry of `names` to the name of the test's output file. */
static bool match_names(const TestPlan *plan, struct dirent **entries, int count,
                        const char *names[], Fault *fault) {
    enum { MOST_LISTED = 60 };
    Message left_out = {0};
    int left_out_count = 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        int number = test_of_output_name(plan, name);
        if (number && names[number]) {
            return fault_set(fault, FAULT_FILE, "%s and %s both mean test %s; remove one",
                             escape(bytes_of(names[number])).text, escape(bytes_of(name)).text,
                             test_name(plan, number).text);
        }
        names[number] = name;
        if (!number && left_out_count++ < MOST_LISTED) {
            message_list(&left_out, escape(bytes_of(name)).text);
        }
    }
    if (left_out_count > 0) {
        notify("left out %d file%s not named like 1.out to %d.out or p1.out: %s%s", left_out_count,
               left_out_count == 1 ? "" : "s", plan->scored_count, left_out.text,
               left_out_count > MOST_LISTED ? ", ..." : "");
    }
    return true;
}

/* A file that cannot be read is solverd's trouble, and not a verdict. */
static bool grade_file(Grade *grade, int number, const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return fault_set(grade->fault, FAULT_FILE, "cannot read %s: it is not an ordinary file",
                         escape(bytes_of(path)).text);
    }
    Memory memory = {0};
    OpenTest test;
    bool graded = grade_open_test(grade, number, &memory, &test) &&
                  read_file_to(path, &test.sink, grade->fault) &&
                  grade_close_test(grade, number, &test);
    memory_release(&memory);
    return graded;
}

bool grade_outputs(Grade *grade, const char *folder) {
    const TestPlan *plan = &grade->suite->plan;
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, versionsort);
    if (count < 0) {
        return fault_set(grade->fault, FAULT_FILE, "cannot read %s: %s",
                         escape(bytes_of(folder)).text, strerror(errno));
    }
    const char **names =
        memory_take(grade->memory, (size_t)last_test(plan) + 1, sizeof *names, grade->fault);
    bool going = names && match_names(plan, entries, count, names, grade->fault);
    for (int number = 1; number <= last_test(plan) && going; number++) {
        if (names[number]) {
            going = grade_file(grade, number, string_print("%s/%s", folder, names[number]));
        }
    }
    for (int i = 0; i < count; i++) {
        free(entries[i]);
    }
    free(entries);
    return going && grade_finish(grade);
}
