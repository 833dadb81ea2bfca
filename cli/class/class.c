#include "cli/class/class.h"

#include <inttypes.h>
#include <poll.h>

#include "cli/arguments.h"
#include "cli/class/marks.h"
#include "cli/files.h"
#include "cli/progress.h"
#include "runner/machine.h"

typedef struct {
    const GradingTerms *terms;
    const char *seed, *folder;
    Roster roster;
    Row *rows;
    Package package;
    size_t done;
    /* Those that are being graded: */
    size_t running;
    Worker workers[MOST_JOBS];
    size_t students[MOST_JOBS];
} Class;

typedef struct {
    char text[200];
} Stem;

static Stem stem_of(const Student *student) {
    Stem stem;
    snprintf(stem.text, sizeof stem.text, "%.160s%s%.32s", student->name, student->id[0] ? "_" : "",
             student->id);
    return stem;
}

/* Two names may differ only in letter case, which many file systems ignore. */
static void write_report(Class *course, size_t index, Bytes report) {
    Stem stem = stem_of(&course->roster.students[index]);
    int same = 1;
    for (size_t other = 0; other < index; other++) {
        same += strcasecmp(stem.text, stem_of(&course->roster.students[other]).text) == 0;
    }
    bool json = course->terms->format == FORMAT_JSON;
    const char *name =
        string_print("reports/%s%s.%s", stem.text, same > 1 ? message(" ~%d", same).text : "",
                     json ? "json" : "txt");
    if (course->terms->audience == FOR_TEACHER) {
        package_begin_secret(&course->package, name);
    } else {
        package_begin_file(&course->package, "%s", name);
    }
    package_write(&course->package, report);
    course->done++;
}

static void write_no_score(Class *course, size_t index) {
    const Row *row = &course->rows[index];
    Printable why = printable(bytes_of(row->why.text));
    Memory memory = {0};
    write_report(course, index, bytes_of(""));
    if (course->terms->format == FORMAT_JSON) {
        json_t *document = with_text(
            with_text(document_start(), "status", status_names[row->status]), "message", why.text);
        package_stream(&course->package, document_stream(document, &memory, course->package.fault));
    } else {
        package_print(&course->package, "This submission has no score yet: %s.\n", why.text);
    }
    memory_release(&memory);
}

/* Returns false with the row's status and reason set if there is no one source to grade. */
static bool find_source(const Student *student, Row *row, Fault *fault) {
    Fault *why = fault;
    if (student->unreadable) {
        return fault_set(why, FAULT_NO_SOURCE, "one of the folders cannot be read");
    }
    if (student->source_count > 1) {
        row->status = SEVERAL_SOURCES;
        return fault_set(why, FAULT_NO_SOURCE,
                         "there are %zu source files, and a program must be one (%s)",
                         student->source_count, student->sources);
    }
    if (student->source_count == 1) {
        return true;
    }
    row->status = NO_SOURCE;
    return student->other_file && is_archive(student->other_file)
               ? fault_set(why, FAULT_NO_SOURCE, "%s is an archive, which must be unpacked",
                           student->other_file)
               : fault_set(why, FAULT_NO_SOURCE,
                           "there is no ordinary file whose name ends in one of %s",
                           language_extensions().text);
}

static void start_student(Class *course, size_t index) {
    const Student *student = &course->roster.students[index];
    Row *row = &course->rows[index];
    Submission submission = {language_of_file(student->sources)};
    Memory memory = {0};
    Fault fault = {0};
    if (find_source(student, row, &fault) &&
        read_source_file(string_print("%s/%s", course->folder, student->sources), &memory,
                         &submission.source, &fault) &&
        worker_start(&course->workers[course->running], &submission, course->terms, &fault)) {
        course->students[course->running++] = index;
    } else {
        row->why = message("%s", fault.detail);
        write_no_score(course, index);
    }
    memory_release(&memory);
}

static void finish_student(Class *course, size_t slot) {
    size_t index = course->students[slot];
    Row *row = &course->rows[index];
    Fault fault = {0};
    bool graded = worker_finish(&course->workers[slot], &course->roster.memory, &row->mark, &fault);
    course->workers[slot] = course->workers[--course->running];
    course->students[slot] = course->students[course->running];
    row->why = message("%s", fault.detail);
    if (graded) {
        row->status = row->mark.compile_error ? COMPILE_ERROR : GRADED;
        write_report(course, index, row->mark.report);
    } else if (fault.kind == FAULT_NO_SANDBOX && package_is_going(&course->package)) {
        *course->package.fault = fault;
    } else {
        write_no_score(course, index);
    }
}

/* The pause is for a signal that comes just before the wait. */
static void finish_some(Class *course) {
    struct pollfd links[MOST_JOBS];
    for (size_t slot = 0; slot < course->running; slot++) {
        links[slot] = (struct pollfd){course->workers[slot].link, POLLIN, 0};
        if (!package_is_going(&course->package)) {
            worker_cancel(&course->workers[slot]);
        }
    }
    poll(links, course->running, 500);
    for (size_t slot = course->running; slot-- > 0;) {
        if (links[slot].revents) {
            finish_student(course, slot);
        }
    }
}

static int grade_roster(Class *course, size_t jobs) {
    Package *package = &course->package;
    for (size_t next = 0;
         course->running > 0 || (next < course->roster.count && package_is_going(package));) {
        progress_show("%zu of %zu students", course->done, course->roster.count);
        if (course->running < jobs && next < course->roster.count && package_is_going(package)) {
            start_student(course, next++);
        } else {
            finish_some(course);
        }
    }
    write_marks(package, &course->terms->suite->plan, &course->roster, course->rows);
    package_begin_secret(package, "seed.txt");
    package_print(package, "%s\n", course->seed);
    if (!package_close(package)) {
        return EXIT_USAGE;
    }
    print_summary(&course->roster, course->rows);
    printf("\nThe marks and the reports are in %s. Its seed.txt is for you alone.\n",
           printable(bytes_of(package->path)).text);
    bool all_scored = true;
    for (size_t i = 0; i < course->roster.count; i++) {
        all_scored &= has_score(course->rows[i].status);
    }
    return all_scored ? EXIT_OK : EXIT_BAD;
}

int grade_class(const GradingTerms *terms, const char *seed, const char *folder, const char *output,
                size_t jobs, Fault *fault) {
    Class course = {terms, seed, folder};
    jobs = size_max(1, count_fitting_jobs(jobs, count_free_tasks()));
    bool ready = roster_read(&course.roster, folder, fault) &&
                 ((course.rows = memory_take(&course.roster.memory, course.roster.count,
                                             sizeof(Row), fault))) &&
                 package_open(&course.package, output, fault);
    int code = ready ? grade_roster(&course, jobs) : EXIT_USAGE;
    memory_release(&course.roster.memory);
    return code;
}
