#include "cli/problem/programs.h"

#include <unistr.h>

#include "cli/progress.h"
#include "runner/machine.h"
#include "runner/paths.h"
#include "runner/worker.h"

/* The format's two extensions that a student's files would not have in that sense. */
static LanguageId language_in_package(const char *path) {
    const char *extension = strrchr(basename(path), '.');
    return extension && strcmp(extension, ".C") == 0     ? LANGUAGE_CPP
           : extension && strcmp(extension, ".py3") == 0 ? LANGUAGE_PYTHON
                                                         : language_of_file(path);
}

/* The start of a path, up to and including this many of its parts. */
static const char *first_parts(const char *path, int parts) {
    const char *end = path;
    for (int part = 0; part < parts && *end; part++) {
        end += strcspn(end + 1, "/") + 1;
    }
    return string_of((Bytes){path, (size_t)(end - path)});
}

/* The files of one program follow each other in the sorted list. */
static PackageProgram *add_program(PackagePrograms *programs, const char *path,
                                   const char *folder) {
    if (programs->count == 0 || strcmp(programs->list[programs->count - 1].path, path) != 0) {
        programs->list[programs->count++] = (PackageProgram){path, folder};
    }
    return &programs->list[programs->count - 1];
}

/* Returns the text after "Hint:" in a line that has only a comment's signs in front of that word.
 */
static Bytes hint_in_line(Bytes line) {
    const char *text = string_of(line);
    size_t signs = strspn(text, " \t/*#");
    if (strspn(text, " \t") == signs || strncasecmp(text + signs, "Hint:", strlen("Hint:")) != 0) {
        return bytes_of("");
    }
    Bytes hint = bytes_of(text + signs + strlen("Hint:"));
    const char *end = text[strspn(text, " \t")] == '#' ? NULL : strstr(hint.data, "*/");
    return bytes_trim(end ? bytes_first(hint, (size_t)(end - hint.data)) : hint);
}

/* Marks depend on a solution only if it has a hint, or if the time limit comes from it. */
static bool read_hint(ProblemPackage *package, ProblemFile *file, PackageProgram *solution) {
    Bytes text = read_with_constants(package, file);
    for (size_t line = 1; text.data && text.size > 0 && !solution->hint; line++) {
        Bytes candidate = bytes_take_line(&text);
        Bytes hint =
            memchr(candidate.data, ':', candidate.size) ? hint_in_line(candidate) : bytes_of("");
        if (hint.size >= sizeof(Hint){0}.summary ||
            u8_check((const uint8_t *)hint.data, hint.size)) {
            return refuse_file(&package->files, file->path, line,
                               "a hint must be saved as UTF-8, and may have 1,000 bytes");
        }
        solution->hint = hint.size > 0 ? string_of(hint) : NULL;
    }
    file->is_used =
        solution->hint || (!package->time_limit_ms && strcmp(solution->folder, "accepted") == 0);
    return text.data != NULL;
}

static bool find_solutions(ProblemPackage *package) {
    const char *pattern = package->is_kattis ? "submissions/*" : "@(submissions|wrong)/*";
    for (ProblemFile *file = NULL; (file = next_match(&package->files, pattern, file));) {
        bool has_folder = path_matches("submissions/*/*", file->path);
        const char *folder = has_folder ? basename(first_parts(file->path, 2))
                             : path_matches("wrong/*", file->path) ? "wrong"
                                                                   : "";
        if (path_matches("*/@(*.yaml|README*)", file->path)) {
            continue;
        }
        PackageProgram *solution =
            add_program(&package->solutions, first_parts(file->path, has_folder ? 3 : 2), folder);
        if (language_in_package(file->path) != NO_LANGUAGE && !file->flaw &&
            file->size <= LONGEST_SOURCE && !read_hint(package, file, solution)) {
            return false;
        }
    }
    return true;
}

/* The legacy format's folder has a program in each entry, and may have headers beside them. */
static bool find_validators(ProblemPackage *package) {
    for (ProblemFile *file = NULL;
         package->has_validator &&
         (file = next_match(&package->files, "output_validator?(s)/*", file));) {
        bool is_entry = path_matches("output_validators/*", file->path) &&
                        !next_match(&package->files, "output_validators/@(build|run)", NULL);
        const char *path = first_parts(file->path, is_entry ? 2 : 1);
        if (!use_file(&package->files, file)) {
            return false;
        }
        if (!path_matches("*/@(*.h|*.hpp|*.md|*.txt|README*)", path)) {
            add_program(&package->validators, path, "");
        }
    }
    if (package->has_validator && package->validators.count == 0) {
        return refuse_file(&package->files, "output_validators", 0, "there is no program here");
    }
    return true;
}

bool find_programs(ProblemPackage *package) {
    size_t most = 0;
    for (ProblemFile *file = NULL;
         (file =
              next_match(&package->files, "@(submissions|wrong|output_validator?(s))/*", file));) {
        most++;
    }
    package->solutions.list = pool_take(most, sizeof(PackageProgram));
    package->validators.list = pool_take(most, sizeof(PackageProgram));
    return find_solutions(package) && find_validators(package);
}

/* A program of one file may include the headers that lie beside that file. */
static const char *name_in_program(const PackageProgram *program, const char *path) {
    if (path_is_within(path, program->path)) {
        return path[strlen(program->path)] ? path + strlen(program->path) + 1 : basename(path);
    }
    bool is_beside = strcmp(path_folder(path), path_folder(program->path)) == 0;
    return is_beside && path_matches("*.@(h|hpp)", path) ? basename(path) : NULL;
}

bool read_program(ProblemPackage *package, const PackageProgram *program, bool every_file,
                  FileSet *set) {
    ProblemFiles *files = &package->files;
    set->list = memory_take(set->memory, MOST_CODE_FILES, sizeof(SourceFile), files->fault);
    for (ProblemFile *file = files->list; set->list && file < files->list + files->count; file++) {
        const char *name =
            path_is_within(file->path, path_folder(program->path)) || !strchr(program->path, '/')
                ? name_in_program(program, file->path)
                : NULL;
        LanguageId language = name ? language_in_package(name) : NO_LANGUAGE;
        if (!name || !(every_file || language != NO_LANGUAGE || is_code(name))) {
            continue;
        }
        if (set->count == MOST_CODE_FILES) {
            return refuse_file(files, program->path, 0, "a program may have %d files",
                               MOST_CODE_FILES);
        }
        if (!every_file && language != language_of_file(name)) {
            name = string_print("%s%s", name, language_extension(language));
        }
        ProblemFile copy = *file; /* reading a solution does not make marks depend on it */
        set->list[set->count] = (SourceFile){name, name, read_with_constants(package, &copy)};
        if (!set->list[set->count++].content.data) {
            return false;
        }
    }
    return set->list != NULL;
}

bool read_solution(ProblemPackage *package, const PackageProgram *solution, Memory *memory,
                   Submission *submission) {
    *submission = (Submission){{memory, package->files.fault}, NO_LANGUAGE};
    FileSet *files = &submission->files;
    bool read = read_program(package, solution, false, files);
    bool has_source = false;
    for (size_t i = 0; read && i < files->count; i++) {
        Bytes text = files->list[i].content;
        bool is_python_2 = path_matches("#!*python2*", string_of(bytes_take_line(&text)));
        has_source |= language_of_file(files->list[i].path) != NO_LANGUAGE && !is_python_2;
    }
    files->count = has_source ? files->count : 0;
    return read;
}

/* Returns whether the worker has started. */
static bool start_solution(ProblemPackage *package, const GradingTerms *terms, size_t index,
                           size_t backlog, Worker *worker, Fault *fault) {
    Memory memory = {0};
    Submission submission;
    bool started = false;
    if (!read_solution(package, &package->solutions.list[index], &memory, &submission)) {
        *fault = *package->files.fault;
        *package->files.fault = (Fault){0};
    } else if (submission.files.count == 0) {
        fault_set(fault, FAULT_NO_SOURCE, "solverd does not run this language");
    } else {
        submission.backlog = backlog;
        started = worker_start(worker, &submission, terms, fault);
    }
    memory_release(&memory);
    return started;
}

bool grade_solutions(ProblemPackage *package, const GradingTerms *terms, const bool *wanted,
                     Mark *marks, Fault *faults) {
    const PackagePrograms *solutions = &package->solutions;
    size_t most =
        size_max(1, count_fitting_jobs(size_min(count_cores(), MOST_JOBS), count_free_tasks()));
    size_t backlog = 0;
    for (size_t i = 0; i < solutions->count; i++) {
        backlog += wanted[i];
    }
    Worker workers[MOST_JOBS];
    size_t solution_of[MOST_JOBS] = {0}; /* for each worker */
    for (size_t next = 0, running = 0; next < solutions->count || running > 0;) {
        if (next < solutions->count && running < most) {
            solution_of[running] = next;
            running += wanted[next] && start_solution(package, terms, next, --backlog,
                                                      &workers[running], &faults[next]);
            next++;
            continue;
        }
        progress_show("solution %zu of %zu", next, solutions->count);
        size_t ended = worker_await_any(workers, running);
        Memory memory = {0};
        (void)!worker_finish(&workers[ended], &memory, &marks[solution_of[ended]],
                             &faults[solution_of[ended]]);
        memory_release(&memory);
        running--;
        workers[ended] = workers[running];
        solution_of[ended] = solution_of[running];
    }
    progress_clear();
    for (size_t i = 0; i < solutions->count; i++) {
        if (faults[i].kind == FAULT_NO_SANDBOX) {
            *package->files.fault = faults[i];
            return false;
        }
    }
    return true;
}
