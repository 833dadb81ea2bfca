#include "cli/class/class.h"

#include <argz.h>

#include "api/base/checksum.h"
#include "cli/arguments.h"
#include "cli/class/marks.h"
#include "cli/progress.h"
#include "runner/machine.h"
#include "runner/worker.h"

/* A student who is being graded. */
typedef struct {
    size_t student;
    Memory memory; /* holds the files */
    FileSet files;
    uint32_t checksum;
} StudentJob;

typedef struct {
    const GradingTerms *terms;
    uint32_t terms_checksum;
    MarksFolder *folder;
    Roster roster;
    StudentJob *jobs;
    Worker workers[MOST_JOBS]; /* one for each job */
    size_t running;
    size_t done, kept; /* `kept` counts the students whose earlier mark still holds */
} Class;

static bool is_going(const Class *course) {
    return course->folder->fault->kind == FAULT_NONE;
}

static const char *keep_printable(const char *text) {
    return string_of(bytes_of(printable(bytes_of(text)).text));
}

/* A mark holds for as long as the tests and the kind of report stay the same. */
static uint32_t checksum_of_terms(const GradingTerms *terms) {
    const TestSuite *suite = terms->suite;
    return checksum_add(
        0, bytes_of(message("%s %d %d", suite->version, terms->audience, terms->format).text));
}

static uint32_t checksum_of_files(const FileSet *files) {
    uint32_t checksum = checksum_add(0, bytes_of(files->unread.text));
    for (size_t i = 0; i < files->count; i++) {
        const SourceFile *file = &files->list[i];
        checksum = checksum_add(checksum, (Bytes){file->origin, strlen(file->origin) + 1});
        checksum = checksum_add(checksum, file->content);
    }
    return checksum;
}

/* The column `file`: where the download has the files that were used. Without a mark, `used` is
 * NULL, and the column has all the student's sources, or else the student's entries. */
static const char *list_origins(const Class *course, const StudentJob *job, const Bytes *used) {
    enum { MOST_LISTED = 20 };
    const char *list = "";
    size_t count = 0;
    for (size_t i = 0; i < job->files.count; i++) {
        const SourceFile *file = &job->files.list[i];
        bool is_listed =
            !used && language_of_file(file->path) != NO_LANGUAGE && !is_auxiliary(file->path);
        for (const char *path = NULL; used && (path = argz_next(used->data, used->size, path));) {
            is_listed |= strcmp(path, file->path) == 0;
        }
        if (is_listed && count++ < MOST_LISTED) {
            list = string_print("%s%s%s", list, list[0] ? "; " : "", file->origin);
        }
    }
    for (size_t i = 0; i < course->roster.entries.count && count == 0; i++) {
        if (course->roster.owners[i] == job->student) {
            list = string_print("%s%s%s", list, list[0] ? "; " : "",
                                course->roster.entries.list[i].name);
        }
    }
    return keep_printable(list);
}

static void save(Class *course, Student *student, Bytes report, Bytes feedback) {
    student->terms_checksum = course->terms_checksum;
    if (is_going(course)) {
        (void)!folder_save_result(course->folder, course->terms, &course->roster, student, report,
                                  feedback);
    }
}

static void save_no_score(Class *course, Student *student, Status status, const char *why) {
    student->status = status;
    student->score = 0;
    student->has_full_marks = false;
    student->language = student->hints = "";
    student->note = keep_printable(why);
    const char *text = string_print("This submission has no score yet: %s.\n", student->note);
    Bytes report = bytes_of(text);
    Memory memory = {0};
    if (course->terms->format == FORMAT_JSON) {
        json_t *document = with_text(with_text(document_start(), "status", status_names[status]),
                                     "message", student->note);
        Fault *fault = course->folder->fault;
        (void)!stream_gather(document_stream(document, &memory, fault), &memory, &report, fault);
    }
    save(course, student, report, bytes_of(text));
    memory_release(&memory);
}

static void save_mark(Class *course, Student *student, const Mark *mark) {
    size_t size = course->terms->suite->plan.group_count * sizeof(double);
    student->group_scores = memory_take(course->roster.memory, size, 1, course->folder->fault);
    if (student->group_scores) {
        memcpy(student->group_scores, mark->group_scores, size);
    }
    student->status = mark->compile_error ? COMPILE_ERROR : GRADED;
    student->score = mark->score;
    student->has_full_marks = mark->has_full_marks;
    student->language = language_names[mark->language];
    student->hints = keep_printable(mark->hints.text);
    student->note = keep_printable(mark->note.text);
    save(course, student, mark->report, mark->feedback);
}

/* `mark` is NULL if the fault says why there is none. A missing sandbox would hit every other
 * student too, so it ends the run. */
static void end_job(Class *course, StudentJob *job, const Mark *mark, const Fault *fault) {
    Student *student = &course->roster.students[job->student];
    student->files = list_origins(course, job, mark ? &mark->files : NULL);
    student->files_checksum = job->checksum;
    if (mark) {
        save_mark(course, student, mark);
    } else if (fault->kind == FAULT_NO_SANDBOX && is_going(course)) {
        *course->folder->fault = *fault;
    } else {
        Status status = fault->kind == FAULT_NO_SOURCE         ? NO_SOURCE
                        : fault->kind == FAULT_SEVERAL_SOURCES ? SEVERAL_SOURCES
                                                               : NOT_GRADED;
        save_no_score(course, student, status, fault->detail);
    }
    memory_release(&job->memory);
    course->done++;
}

static bool mark_holds(const Class *course, const Student *student) {
    return has_score(student->status) && student->terms_checksum == course->terms_checksum;
}

static void start_student(Class *course, size_t index) {
    Student *student = &course->roster.students[index];
    if (!student->is_in_download) {
        if (has_score(student->status) && !mark_holds(course, student)) {
            save_no_score(course, student, NOT_GRADED,
                          "the tests or the kind of report have changed, and the student is not in "
                          "this download");
        }
        course->done++;
        return;
    }
    StudentJob *job = &course->jobs[course->running];
    Fault fault = {0};
    *job = (StudentJob){index, .files = {&job->memory, &fault}};
    bool read = roster_read_files(&course->roster, index, &job->files);
    job->checksum = checksum_of_files(&job->files);
    if (read && mark_holds(course, student) && student->files_checksum == job->checksum) {
        memory_release(&job->memory);
        course->done++;
        course->kept++;
    } else if (read && worker_start(&course->workers[course->running],
                                    &(Submission){job->files, NO_LANGUAGE,
                                                  .backlog = course->roster.count - index - 1},
                                    course->terms, &fault)) {
        course->running++;
    } else {
        end_job(course, job, NULL, &fault);
    }
}

static void finish_one(Class *course) {
    size_t index = is_going(course) ? worker_await_any(course->workers, course->running) : 0;
    StudentJob *job = &course->jobs[index];
    if (is_going(course)) {
        Mark mark;
        Fault fault = {0};
        bool graded = worker_finish(&course->workers[index], &job->memory, &mark, &fault);
        end_job(course, job, graded ? &mark : NULL, &fault);
    } else {
        worker_cancel(&course->workers[index]);
        memory_release(&job->memory);
    }
    course->running--;
    *job = course->jobs[course->running];
    course->workers[index] = course->workers[course->running];
}

/* One student's threads must never use up what another student's compiler needs. */
static size_t limit_jobs(size_t wanted) {
    size_t jobs = size_max(1, count_fitting_jobs(wanted, count_free_tasks()));
    if (jobs < wanted) {
        notify("the limit on " TASK_LIMIT_NAME " lowers --jobs to %zu", jobs);
    }
    return jobs;
}

static void grade_students(Class *course, size_t jobs) {
    const Roster *roster = &course->roster;
    course->jobs = memory_take(roster->memory, jobs, sizeof(StudentJob), course->folder->fault);
    for (size_t next = 0; course->running > 0 || (next < roster->count && is_going(course));) {
        progress_show("%zu of %zu students", course->done, roster->count);
        if (course->running < jobs && next < roster->count && is_going(course)) {
            start_student(course, next++);
        } else {
            finish_one(course);
        }
    }
    progress_clear();
}

static int run_class(Class *course, const ClassOptions *options, Memory *memory) {
    MarksFolder *folder = course->folder;
    Gradebook sheet;
    Gradebook *gradebook = options->gradebook ? &sheet : NULL;
    if (!roster_read(&course->roster, options->download, memory, folder->fault) ||
        (gradebook && !gradebook_open(gradebook, options->gradebook, options->column,
                                      course->roster.site, memory, folder->fault))) {
        return EXIT_USAGE;
    }
    /* An earlier gradebook.csv will be out of date, and nothing is going to replace it. */
    if ((!gradebook && folder->settings && !folder_back_up(folder, "gradebook.csv")) ||
        !folder_begin(folder, course->terms, options->seed, &course->roster)) {
        return EXIT_USAGE;
    }
    grade_students(course, limit_jobs(options->jobs));
    roster_sort(&course->roster);
    if (!is_going(course) ||
        !write_results(folder, &course->terms->suite->plan, &course->roster, gradebook)) {
        if (folder->has_results || !folder->is_new) {
            fault_append(
                folder->fault,
                "\nThe finished marks are kept. To go on, run the command again with --update.");
        }
        return EXIT_USAGE;
    }
    if (course->kept > 0) {
        printf("Kept the marks of %zu student%s whose files have not changed.\n", course->kept,
               course->kept == 1 ? "" : "s");
    }
    return print_summary(folder, &course->roster, gradebook) ? EXIT_BAD : EXIT_OK;
}

int grade_class(const GradingTerms *terms, const ClassOptions *options, MarksFolder *folder) {
    Memory memory = {0};
    Class course = {terms, checksum_of_terms(terms), folder};
    int code = run_class(&course, options, &memory);
    download_close(&course.roster.download);
    memory_release(&memory);
    return code;
}
