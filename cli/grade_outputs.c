#include "cli/grade_outputs.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "api/base/quote.h"
#include "api/grading/output_names.h"
#include "cli/arguments.h"
#include "cli/files.h"
#include "runner/paths.h"

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* Fills `names` by test. */
static bool match_names(const Problem *problem, struct dirent **entries, int count,
                        const char *names[]) {
    enum { MOST_LISTED = 60 };
    Message left_out = {0};
    int left_out_count = 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        int number = test_of_output_name(problem, name);
        if (number && names[number]) {
            return complain("%s and %s both mean test %s; remove one",
                            escape(bytes_of(names[number])).text, escape(bytes_of(name)).text,
                            test_name(number).text);
        }
        names[number] = name;
        if (!number && left_out_count++ < MOST_LISTED) {
            message_list(&left_out, escape(bytes_of(name)).text);
        }
    }
    if (left_out_count > 0) {
        complain("left out %d file%s not named like 1.out to 20.out or p1.out: %s%s",
                 left_out_count, left_out_count == 1 ? "" : "s", left_out.text,
                 left_out_count > MOST_LISTED ? ", ..." : "");
    }
    return true;
}

/* A file that cannot be read is our trouble, not a verdict. */
static bool grade_file(Grade *grade, int number, const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return complain("cannot read %s: it is not an ordinary file", escape(bytes_of(path)).text);
    }
    Message why;
    return (grade_open_test(grade, number) || complain("%s", grade->fault->detail)) &&
           (read_file_to(path, &grade->sink, &why) || complain("%s", why.text)) &&
           (grade_close_test(grade) || complain("%s", grade->fault->detail));
}

bool grade_outputs(Grade *grade, const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, versionsort);
    if (count < 0) {
        return complain("cannot read %s: %s", escape(bytes_of(folder)).text, strerror(errno));
    }
    const char *names[LAST_NUMBER + 1] = {NULL};
    bool going = match_names(grade->problem, entries, count, names);
    for (int number = 1; number <= LAST_NUMBER && going; number++) {
        going = !names[number] ||
                grade_file(grade, number, path_print("%s/%s", folder, names[number]).text);
    }
    for (int i = 0; i < count; i++) {
        free(entries[i]);
    }
    free(entries);
    return going && (grade_finish(grade) || complain("%s", grade->fault->detail));
}
