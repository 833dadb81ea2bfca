#include "cli/class/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/base/checksum.h"
#include "api/base/folder.h"
#include "api/base/quote.h"
#include "api/read/record.h"
#include "cli/class/records.h"
#include "runner/memory_file.h"

enum { VERSION = 1 };

static const char *path_in(const MarksFolder *folder, const char *name) {
    return string_print("%s/%s", folder->path, name);
}

static bool refuse_writing(const MarksFolder *folder, const char *name) {
    return fault_set(folder->fault, FAULT_FILE, "cannot write %s: %s",
                     printable(bytes_of(path_in(folder, name))).text, strerror(errno));
}

static bool refuse_folder(const MarksFolder *folder, const char *why) {
    return fault_set(folder->fault, FAULT_FILE, "%s %s", escape(bytes_of(folder->path)).text, why);
}

/* Calls `visit` for each record. A last line that was cut short, as by a full disk, is removed. */
static bool read_records(MarksFolder *folder, bool (*visit)(MarksFolder *, json_t *, off_t, void *),
                         void *context) {
    rewind(folder->state);
    char *line = NULL;
    size_t room = 0;
    off_t start = 0;
    bool going = true;
    for (ssize_t size;
         going && (size = getline(&line, &room, folder->state)) > 0 && line[size - 1] == '\n';
         start += size) {
        json_t *record = record_parse((Bytes){line, (size_t)size});
        going = record ? visit(folder, record, start, context)
                       : refuse_folder(folder, "has a damaged " STATE_FILE);
        record_free(record);
    }
    free(line);
    if (going && (ferror(folder->state) || ftruncate(fileno(folder->state), start) != 0)) {
        return refuse_writing(folder, STATE_FILE);
    }
    return going;
}

/* Gathers the checksums, and puts the place of the last settings into `context`. */
static bool visit_settings(MarksFolder *folder, json_t *record, off_t place, void *context) {
    const char *written = record_text(record, "written");
    if (written) {
        folder->checksums =
            with_integer(folder->checksums, written, (int64_t)record_number(record, "checksum"));
    } else if (record_number(record, "version") > VERSION) {
        return refuse_folder(folder, "was written by a later solverd");
    } else if (record_member(record, "version")) {
        *(off_t *)context = place;
    }
    return true;
}

/* Returns NULL with the fault filled. */
static json_t *read_record_at(const MarksFolder *folder, off_t place) {
    char *line = NULL;
    size_t room = 0;
    ssize_t size =
        fseeko(folder->state, place, SEEK_SET) == 0 ? getline(&line, &room, folder->state) : -1;
    json_t *record = size > 0 ? record_parse((Bytes){line, (size_t)size}) : NULL;
    free(line);
    if (!record) {
        refuse_folder(folder, "has a damaged " STATE_FILE);
    }
    return record;
}

/* The state holds the students' marks, so only its owner may read it. */
static bool open_state(MarksFolder *folder, int flags) {
    int file = open(path_in(folder, STATE_FILE), O_RDWR | O_APPEND | O_CLOEXEC | flags, 0600);
    if (file < 0 || !(folder->state = fdopen(file, "r"))) {
        return refuse_writing(folder, STATE_FILE);
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return refuse_folder(folder, "is being written by another solverd");
    }
    return true;
}

bool folder_open(MarksFolder *folder, const char *path, bool update, Fault *fault) {
    *folder = (MarksFolder){path, fault, .checksums = document_start()};
    struct stat status;
    if (!update) {
        return lstat(path, &status) != 0 ||
               refuse_folder(folder, "exists already, and solverd never overwrites. To bring its "
                                     "marks up to date, add --update");
    }
    if (access(path_in(folder, STATE_FILE), F_OK) != 0) {
        return access(path_in(folder, "seed.txt"), F_OK) == 0 ||
               refuse_folder(folder, "is no folder of marks, since it has neither " STATE_FILE
                                     " nor seed.txt. Leave out --update to make a new one");
    }
    off_t settings = -1;
    if (!open_state(folder, 0) || !read_records(folder, visit_settings, &settings)) {
        return false;
    }
    folder->settings = settings < 0 ? NULL : read_record_at(folder, settings);
    return settings < 0 || folder->settings;
}

void folder_close(MarksFolder *folder) {
    if (folder->is_new && !folder->has_results) {
        folder_remove(folder->path);
    }
    if (folder->state) {
        fclose(folder->state);
    }
    record_free(folder->settings);
    record_free(folder->checksums);
}

bool folder_restore_terms(const MarksFolder *folder, bool report_is_chosen, GradingTerms *terms) {
    return !folder->settings ||
           restore_settings(folder->settings, report_is_chosen, terms, folder->fault);
}

int folder_problem_time_ms(const MarksFolder *folder, const TestSuite *suite) {
    const char *version = record_text(folder->settings, "problem_version");
    bool is_same = version && strcmp(version, suite->version) == 0;
    return is_same ? (int)record_number(folder->settings, "problem_time_ms") : 0;
}

/* Takes over the record. Sets `place`, unless it is NULL, to where the record starts. */
static bool append(MarksFolder *folder, json_t *record, off_t *place) {
    int file = fileno(folder->state);
    if (place) {
        *place = lseek(file, 0, SEEK_END);
    }
    Memory memory = {0};
    Bytes line;
    bool written = stream_gather(document_stream(record, &memory, folder->fault), &memory, &line,
                                 folder->fault) &&
                   (write_all(file, line) || refuse_writing(folder, STATE_FILE));
    memory_release(&memory);
    return written;
}

/* The result is -1 if there is no such file. */
static int64_t checksum_of_file(const MarksFolder *folder, const char *name) {
    int file = open(path_in(folder, name), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    Bytes content = file_map(file);
    int64_t checksum = file < 0 ? -1 : (int64_t)checksum_add(0, content);
    file_unmap(content);
    close_if_open(&file);
    return checksum;
}

bool folder_note_written(MarksFolder *folder, const char *name) {
    int64_t checksum = checksum_of_file(folder, name);
    folder->checksums = with_integer(folder->checksums, name, checksum);
    json_t *record = with_text(document_start(), "written", name);
    return append(folder, with_integer(record, "checksum", checksum), NULL);
}

bool folder_back_up(MarksFolder *folder, const char *name) {
    if (access(path_in(folder, name), F_OK) != 0) {
        return true;
    }
    for (int number = 1; !folder->backup; number++) {
        const char *backup = string_print("backup-%d", number);
        if (mkdir(path_in(folder, backup), 0700) == 0) {
            folder->backup = backup;
        } else if (errno != EEXIST) {
            return refuse_writing(folder, backup);
        }
    }
    const char *copy = string_print("%s/%s", folder->backup, name);
    mkdir(path_in(folder, path_folder(copy)), 0700);
    return rename(path_in(folder, name), path_in(folder, copy)) == 0 ||
           refuse_writing(folder, copy);
}

/* Removes a file that solverd has written, but keeps a file that the teacher has edited. */
static bool take_away(MarksFolder *folder, const char *name) {
    if (record_member(folder->checksums, name) &&
        (int64_t)record_number(folder->checksums, name) == checksum_of_file(folder, name)) {
        unlink(path_in(folder, name));
    }
    return folder_back_up(folder, name);
}

bool folder_write(MarksFolder *folder, const char *name, Bytes content, mode_t mode) {
    const char *draft = path_in(folder, ".draft");
    unlink(draft);
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    bool written = file >= 0 && write_all(file, content);
    if (file < 0 || close(file) != 0 || !written) {
        refuse_writing(folder, name);
        unlink(draft);
        return false;
    }
    if (!take_away(folder, name)) {
        return false;
    }
    if (rename(draft, path_in(folder, name)) != 0) {
        return refuse_writing(folder, name);
    }
    return folder_note_written(folder, name);
}

typedef struct {
    Roster *roster;
    const TestPlan *plan;
} Restoring;

static bool visit_result(MarksFolder *folder, json_t *record, off_t place, void *context) {
    const Restoring *restoring = context;
    return !record_member(record, "student") ||
           restore_result(record, place, restoring->plan, restoring->roster, folder->fault);
}

/* 2.0.0 recorded the problem only through the columns of marks.csv. The reports in such a folder
 * may have been edited, so all the reports are kept. */
static bool take_over_old_folder(MarksFolder *folder, const TestPlan *plan) {
    int file = open(path_in(folder, "marks.csv"), O_RDONLY | O_CLOEXEC);
    const char *header = first_line_of_file(file);
    close_if_open(&file);
    for (size_t i = 0; i < plan->group_count && header[0]; i++) {
        if (!strstr(header, plan->groups[i].name)) {
            return refuse_folder(folder, "has the marks of another problem");
        }
    }
    if (!folder_back_up(folder, "reports")) {
        return false;
    }
    return folder->state || open_state(folder, O_CREAT);
}

static bool create_folder(MarksFolder *folder, const char *seed) {
    folder->is_new = mkdir(folder->path, 0777) == 0;
    if (!folder->is_new) {
        return refuse_writing(folder, "");
    }
    return open_state(folder, O_CREAT) &&
           (!seed || folder_write(folder, "seed.txt", bytes_of(string_print("%s\n", seed)), 0600));
}

bool folder_begin(MarksFolder *folder, const GradingTerms *terms, const char *seed,
                  Roster *roster) {
    Restoring restoring = {roster, &terms->suite->plan};
    bool ready = folder->settings ? read_records(folder, visit_result, &restoring)
                 : folder->state || access(path_in(folder, "seed.txt"), F_OK) == 0
                     ? take_over_old_folder(folder, restoring.plan)
                     : create_folder(folder, seed);
    if (!ready || !append(folder, describe_settings(VERSION, terms), NULL)) {
        return false;
    }
    chmod(path_in(folder, "seed.txt"), 0600);
    mkdir(path_in(folder, "reports"), 0777);
    return take_away(folder, "marks.csv") && take_away(folder, "feedback.zip") &&
           take_away(folder, "gradebook.csv");
}

static bool append_result(MarksFolder *folder, const TestPlan *plan, Student *student,
                          Bytes feedback) {
    char *text = strndup(feedback.data, feedback.size);
    bool appended = append(folder, describe_result(student, plan, text), &student->record);
    free(text);
    return appended;
}

bool folder_save_result(MarksFolder *folder, const GradingTerms *terms, const Roster *roster,
                        Student *student, Bytes report, Bytes feedback) {
    const char *earlier = student->report_name;
    student->report_name = NULL;
    student->report_name = choose_report_name(roster, student, terms->format);
    if (earlier && strcmp(earlier, student->report_name) != 0 && !take_away(folder, earlier)) {
        return false;
    }
    /* A full report gives the tests away. */
    mode_t mode = terms->audience == FOR_TEACHER ? 0600 : 0666;
    if (!folder_write(folder, student->report_name, report, mode) ||
        !append_result(folder, &terms->suite->plan, student, feedback)) {
        return false;
    }
    folder->has_results = true;
    return true;
}

char *folder_read_feedback(const MarksFolder *folder, const Student *student) {
    json_t *record = read_record_at(folder, student->record);
    const char *text = record_text(record, "feedback");
    char *copy = record ? strdup(text ? text : "") : NULL;
    if (record && !copy) {
        out_of_memory(folder->fault);
    }
    record_free(record);
    return copy;
}
