#include "cli/class/site_names.h"

#include <stdlib.h>

#include "runner/string_pool.h"

#define MOODLE_MARKER "_assignsubmission_"

/* A student's name may start with a dot. macOS starts the names of its own files with "._". */
bool is_left_out(Entry entry) {
    bool is_students = strstr(entry.name, MOODLE_MARKER) &&
                       (entry.is_folder || !bytes_start_with(bytes_of(entry.name), "._"));
    return is_litter(entry.name) && !is_students;
}

/* Both sites split a report's name at its underscores. Moodle also skips a name that starts with a
 * dot or a tilde, and Canvas takes a name of digits for an id. */
static const char *name_for_feedback(const char *student) {
    char *name = string_of(bytes_of(student + strspn(student, ".~ ")));
    make_name_safe(name);
    for (char *underscore = name; (underscore = strchr(underscore, '_'));) {
        *underscore = '-';
    }
    return !name[0] || all_digits(bytes_of(name)) ? string_print("x%s", name) : name;
}

/* The first marker counts, since the student's own file may be named like any other entry. */
static bool read_moodle_name(const char *entry, EntryName *name) {
    const char *marker = strstr(entry, MOODLE_MARKER);
    if (!marker) {
        return false;
    }
    const char *underscore = memrchr(entry, '_', (size_t)(marker - entry));
    bool has_id =
        underscore && all_digits((Bytes){underscore + 1, (size_t)(marker - underscore - 1)});
    const char *file = strchrnul(marker + strlen(MOODLE_MARKER), '_');
    *name = (EntryName){
        .student = string_of((Bytes){entry, (size_t)((has_id ? underscore : marker) - entry)}),
        .id = has_id ? string_of((Bytes){underscore + 1, (size_t)(marker - underscore - 1)}) : "",
        .file = file + (*file == '_'),
        .feedback = ""};
    if (has_id) {
        name->feedback = string_print("%s_%s" MOODLE_MARKER "file_/report.txt",
                                      name_for_feedback(name->student), name->id);
    }
    return true;
}

/* One way to read the name of a Canvas entry. */
typedef struct {
    Bytes student, user, attachment; /* the attachment is empty for a text or a link */
    bool late;
    const char *file; /* NULL if the name cannot be read in this way */
} CanvasName;

/* Takes the text up to the next underscore. The result is empty if no underscore follows. */
static Bytes take_field(const char **rest) {
    const char *end = strchr(*rest, '_');
    Bytes field = {*rest, end ? (size_t)(end - *rest) : 0};
    *rest = end ? end + 1 : *rest;
    return field;
}

static bool take_word(const char **rest, const char *word) {
    bool found = bytes_start_with(bytes_of(*rest), word);
    *rest += found ? strlen(word) : 0;
    return found;
}

/* Reads what follows the user's id. */
static CanvasName with_file(CanvasName name, const char *rest) {
    if (strcmp(rest, "text.html") == 0 || strcmp(rest, "link.html") == 0) {
        name.file = rest;
        return name;
    }
    name.attachment = take_field(&rest);
    if (all_digits(name.attachment) && rest[0]) {
        name.file = rest;
    }
    return name;
}

/* Reads the name as if the student's name ended just before `rest`. */
static CanvasName read_from(const char *entry, const char *rest) {
    CanvasName name = {{entry, (size_t)(rest - entry - 1)}};
    name.late = take_word(&rest, "LATE_");
    name.user = take_field(&rest);
    return all_digits(name.user) ? with_file(name, rest) : name;
}

/* For a quiz, the user's id is the end of the field before `rest`. */
static CanvasName read_quiz(const char *entry, const char *rest) {
    CanvasName name = {{entry, (size_t)(rest - entry - 1)}};
    while (name.student.size > 0 && is_digit(entry[name.student.size - 1])) {
        name.student.size--;
        name.user = (Bytes){entry + name.student.size, name.user.size + 1};
    }
    bool is_quiz =
        name.user.size > 0 && take_word(&rest, "question_") && all_digits(take_field(&rest));
    return is_quiz ? with_file(name, rest) : name;
}

/* Sets `readings` to the first way to read the name, and to a second way if there is one. There are
 * two for a group such as team_1, whose name ends in a number, and also for a file such as 2_a.c,
 * whose name starts with one. */
static void find_readings(const char *entry, CanvasName readings[2]) {
    readings[0] = readings[1] = (CanvasName){0};
    const char *rest = entry;
    bool late = take_word(&rest, "LATE_");
    if (take_word(&rest, "anon_")) {
        Bytes id = take_field(&rest);
        readings[0] = with_file((CanvasName){bytes_of("anon"), id, .late = late}, rest);
        return;
    }
    for (rest = entry; !readings[0].file && (rest = strchr(rest, '_')) && rest++ > entry;) {
        readings[0] = read_quiz(entry, rest);
        if (!readings[0].file) {
            readings[0] = read_from(entry, rest);
            if (readings[0].file && !readings[0].late) {
                readings[1] = read_from(entry, strchr(rest, '_') + 1);
            }
        }
    }
}

/* The ids within one download have about the same length. */
static size_t distance(Bytes id, Bytes other) {
    return id.size > 0 && other.size > 0
               ? size_max(id.size, other.size) - size_min(id.size, other.size)
               : 0;
}

/* Chooses the reading whose ids look more like the ids of the `typical` entry. If no entry has just
 * one reading, a small number in front of a longer id belongs to a group's name. */
static CanvasName choose_reading(const CanvasName readings[2], const CanvasName *typical) {
    if (!readings[1].file) {
        return readings[0];
    }
    if (!typical->file || readings[1].attachment.size == 0) {
        return readings[readings[0].user.size <= 2 &&
                        readings[0].user.size < readings[1].user.size];
    }
    size_t distances[2];
    for (size_t i = 0; i < 2; i++) {
        distances[i] = distance(readings[i].user, typical->user) +
                       distance(readings[i].attachment, typical->attachment);
    }
    return readings[distances[1] < distances[0]];
}

static CanvasName find_typical(Entries entries) {
    CanvasName typical = {0};
    for (size_t i = 0; i < entries.count && typical.attachment.size == 0; i++) {
        CanvasName readings[2];
        find_readings(entries.list[i].name, readings);
        typical = readings[0].file && !readings[1].file ? readings[0] : typical;
    }
    return typical;
}

static CanvasName read_canvas(const char *entry, const CanvasName *typical) {
    CanvasName readings[2];
    find_readings(entry, readings);
    return choose_reading(readings, typical);
}

static bool read_canvas_name(const char *entry, const CanvasName *typical, EntryName *name) {
    CanvasName read = read_canvas(entry, typical);
    if (!read.file) {
        return false;
    }
    *name = (EntryName){string_of(read.student), string_of(read.user), read.late, read.file, ""};
    if (read.attachment.size > 0) {
        bool marks_late = read.late && strcmp(name->student, "anon") != 0;
        name->feedback =
            string_print("%s%s_%s_%s_report.txt", name_for_feedback(name->student),
                         marks_late ? "_LATE" : "", name->id, string_of(read.attachment));
    }
    return true;
}

/* Canvas gives each file an attachment of its own. So lab_3_2026_bob.c and lab_3_2026_cat.c are not
 * Canvas's. A folder does not count, since it may be a student's zip that has been unpacked. */
static bool is_canvas_entry(Entries entries, size_t index, const CanvasName *typical) {
    const char *entry = entries.list[index].name;
    CanvasName name = read_canvas(entry, typical);
    if (!name.file || name.attachment.size == 0) {
        return name.file != NULL;
    }
    for (size_t other = index - (index > 0); other <= index + 1 && other < entries.count; other++) {
        if (other != index && entries.list[other].is_folder == entries.list[index].is_folder &&
            strncmp(entries.list[other].name, entry, (size_t)(name.file - entry)) == 0) {
            return false;
        }
    }
    return true;
}

Site site_of(Entries entries) {
    CanvasName typical = find_typical(entries);
    size_t all = 0;
    size_t moodle = 0;
    size_t canvas = 0;
    for (size_t i = 0; i < entries.count; i++) {
        if (!is_left_out(entries.list[i])) {
            all++;
            moodle += strstr(entries.list[i].name, MOODLE_MARKER) != NULL;
            canvas += is_canvas_entry(entries, i, &typical);
        }
    }
    return 2 * canvas > all ? CANVAS : moodle > 0 ? MOODLE : NO_SITE;
}

void read_entry_names(Entries entries, Site site, EntryName *names) {
    CanvasName typical = find_typical(entries);
    for (size_t i = 0; i < entries.count; i++) {
        const char *entry = entries.list[i].name;
        if ((site == MOODLE && read_moodle_name(entry, &names[i])) ||
            (site == CANVAS && read_canvas_name(entry, &typical, &names[i]))) {
            continue;
        }
        const char *extension = entries.list[i].is_folder ? NULL : strrchr(entry, '.');
        size_t length = extension ? (size_t)(extension - entry) : strlen(entry);
        names[i] =
            (EntryName){string_of((Bytes){entry, length}), "", .file = entry, .feedback = ""};
    }
}
