#include "cli/problem/served.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "api/grading/suite_description.h"
#include "cli/problem/statement.h"
#include "solvers/core/problem.h"

static int is_visible(const struct dirent *entry) {
    return !is_litter(entry->d_name);
}

static bool is_problem(const char *path) {
    struct stat status;
    return path_matches("*.@(zip|kpp)", path) || stat(path, &status) != 0 ||
           S_ISDIR(status.st_mode);
}

static bool check_name(const ProblemPackage *package, const Settings *settings) {
    const char *name = package->suite.plan.problem;
    if (strlen(name) > LONGEST_PROBLEM_NAME || !path_matches("+([a-z0-9_-])", name)) {
        return refuse_file(&package->files, "", 0,
                           "the name is a part of an address, so it may have only letters, digits, "
                           "- and _, and %d of them",
                           LONGEST_PROBLEM_NAME);
    }
    bool is_taken = problem_named(name) || has_word("health metrics problems errors", name);
    for (size_t i = 0; i < settings->problem_count; i++) {
        is_taken |= strcmp(settings->problems[i].suite->plan.problem, name) == 0;
    }
    return !is_taken || refuse_file(&package->files, "", 0, "the name %s is taken", name);
}

/* The server's threads may not read the package, so every reply about it is made now. */
static bool describe(ProblemPackage *package, ServedProblem *served, Fault *fault) {
    for (Format format = FORMAT_JSON; format <= FORMAT_TEXT; format++) {
        Memory memory = {0};
        Bytes text = bytes_of("");
        bool made = stream_gather(practice_stream(&package->suite, format, &memory, fault), &memory,
                                  &text, fault);
        served->practice[format] = (Bytes){string_of(text), text.size};
        memory_release(&memory);
        if (!made) {
            return false;
        }
    }
    return read_statement(package, &served->markdown, &served->html);
}

/* Every problem is read before any is prepared, so that a mistake shows before anything runs. */
static bool add_problems(const char *folder, struct dirent **entries, size_t count,
                         Settings *settings, Fault *fault) {
    ServedProblem *served = pool_take(count, sizeof *served);
    RunOptions options = {.time_factor = settings->time_factor};
    settings->problems = served;
    for (size_t i = 0; i < count; i++) {
        const char *path = string_print("%s/%s", folder, entries[i]->d_name);
        if (!is_problem(path)) {
            continue;
        }
        ProblemPackage *package = package_read(path, fault);
        if (!package || !check_name(package, settings) || !package_find_version(package)) {
            return false;
        }
        served[settings->problem_count] = (ServedProblem){&package->suite, package->title};
        if (!describe(package, &served[settings->problem_count++], fault)) {
            return false;
        }
        add_secret_path(&options, package);
    }
    settings->secret_paths = options.secret_paths;
    for (size_t i = 0; i < settings->problem_count; i++) {
        if (!package_prepare((ProblemPackage *)package_of(served[i].suite), &options, NULL)) {
            return false;
        }
    }
    return settings->problem_count > 0 ||
           fault_set(
               fault, FAULT_FILE,
               "--problems needs a folder with a folder or a zip for each problem, and %s has none",
               printable(bytes_of(folder)).text);
}

bool read_served_problems(const char *folder, Settings *settings, Fault *fault) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0) {
        return fault_set(fault, FAULT_FILE, "cannot read %s: %s", printable(bytes_of(folder)).text,
                         strerror(errno));
    }
    bool added = add_problems(folder, entries, (size_t)count, settings, fault);
    for (int i = 0; i < count; i++) {
        free(entries[i]);
    }
    free(entries);
    return added;
}
