#include "cli/class/roster.h"

#include <fnmatch.h>
#include <stdlib.h>

#include "api/base/excerpt.h"
#include "api/base/quote.h"
#include "runner/string_pool.h"

const char *const status_names[STATUSES] = {"not_graded", "graded", "compile_error", "no_source",
                                            "several_sources"};

static void leave_out(Roster *roster, const char *name) {
    roster->left_out_count++;
    message_list(&roster->left_out,
                 printable(bytes_of(string_print("%s%s", roster->folder, name))).text);
}

static bool may_be_a_student(Entry entry) {
    return !is_left_out(entry) &&
           (entry.is_folder || is_zip(entry.name) || language_of_file(entry.name) != NO_LANGUAGE);
}

/* Whether a folder's entries are several students, and not the files of one student's project. */
static bool looks_like_a_class(Entries entries) {
    if (site_of(entries) != NO_SITE) {
        return true;
    }
    size_t students = 0;
    for (size_t i = 0; i < entries.count; i++) {
        if (fnmatch("@(src|main.*|index.*js|*.h|*.hpp)", entries.list[i].name,
                    FNM_EXTMATCH | FNM_CASEFOLD) == 0) {
            return false;
        }
        students += may_be_a_student(entries.list[i]);
    }
    return students >= 2;
}

/* The one folder among entries that hold no student otherwise, or NULL. */
static const Entry *only_folder(Entries entries) {
    const Entry *found = NULL;
    for (const Entry *entry = entries.list; entry < entries.list + entries.count; entry++) {
        if (may_be_a_student(*entry)) {
            if (found || !entry->is_folder) {
                return NULL;
            }
            found = entry;
        }
    }
    return site_of(entries) == NO_SITE ? found : NULL;
}

/* Unpacking a download often puts it into a folder, or into several folders inside each other. */
static bool enter_wrapping_folders(Roster *roster, Fault *fault) {
    enum { DEEPEST_WRAPPING = 4 };
    Roster inner = *roster;
    const Entry *wrapper = NULL;
    for (int depth = 0; depth < DEEPEST_WRAPPING && (wrapper = only_folder(inner.entries));
         depth++) {
        for (const Entry *entry = inner.entries.list;
             entry < inner.entries.list + inner.entries.count; entry++) {
            if (entry != wrapper) {
                leave_out(&inner, entry->name);
            }
        }
        inner.folder = string_print("%s%s/", inner.folder, wrapper->name);
        if (!download_list(&roster->download, inner.folder, &inner.entries, fault)) {
            return false;
        }
        if (looks_like_a_class(inner.entries)) {
            *roster = inner;
            break;
        }
    }
    return true;
}

Student *roster_find_or_add(Roster *roster, const char *name, const char *id, Fault *fault) {
    for (Student *student = roster->students; student < roster->students + roster->count;
         student++) {
        if (strcmp(student->id, id) == 0 && strcmp(student->name, name) == 0) {
            return student;
        }
    }
    Student *students = memory_enlarge(roster->memory, roster->students, roster->count + 1,
                                       sizeof *students, fault);
    if (!students) {
        return NULL;
    }
    roster->students = students;
    students[roster->count] =
        (Student){string_of(bytes_of(name)), string_of(bytes_of(id)), .feedback_name = ""};
    return &students[roster->count++];
}

static bool find_owner(Roster *roster, size_t index, Fault *fault) {
    const EntryName *name = &roster->names[index];
    roster->owners[index] = NO_INDEX;
    if (is_left_out(roster->entries.list[index])) {
        leave_out(roster, roster->entries.list[index].name);
        return true;
    }
    Student *student = roster_find_or_add(roster, printable(bytes_of(name->student)).text,
                                          printable(bytes_of(name->id)).text, fault);
    if (!student) {
        return false;
    }
    roster->owners[index] = (size_t)(student - roster->students);
    student->is_in_download = true;
    student->late |= name->late;
    if (!student->feedback_name[0]) {
        student->feedback_name = string_of(bytes_of(printable(bytes_of(name->feedback)).text));
    }
    return true;
}

bool roster_read(Roster *roster, const char *path, Memory *memory, Fault *fault) {
    *roster = (Roster){.memory = memory, .folder = ""};
    if (!download_open(&roster->download, path, memory, fault) ||
        !download_list(&roster->download, "", &roster->entries, fault) ||
        !enter_wrapping_folders(roster, fault)) {
        return false;
    }
    size_t count = roster->entries.count;
    if (!(roster->students = memory_take(memory, 1, sizeof(Student), fault)) ||
        !(roster->names = memory_take(memory, count + 1, sizeof(EntryName), fault)) ||
        !(roster->owners = memory_take(memory, count + 1, sizeof(size_t), fault))) {
        return false;
    }
    roster->site = site_of(roster->entries);
    read_entry_names(roster->entries, roster->site, roster->names);
    for (size_t i = 0; i < count; i++) {
        if (!find_owner(roster, i, fault)) {
            return false;
        }
    }
    if (roster->count == 0) {
        return fault_set(fault, FAULT_FILE, "%s holds no submission", escape(bytes_of(path)).text);
    }
    return true;
}

bool roster_read_files(Roster *roster, size_t index, FileSet *set) {
    for (size_t i = 0; i < roster->entries.count; i++) {
        if (roster->owners[i] != index) {
            continue;
        }
        Entry entry = roster->entries.list[i];
        const char *file = roster->names[i].file;
        set->origin_prefix = entry.is_folder
                                 ? string_print("%s/", entry.name)
                                 : string_of((Bytes){entry.name, (size_t)(file - entry.name)});
        if (!download_add(&roster->download, roster->folder, entry, file, set)) {
            return false;
        }
    }
    return file_set_finish(set);
}

static int compare_students(const void *left, const void *right) {
    const Student *a = left;
    const Student *b = right;
    int order = strcasecmp(a->name, b->name);
    order = order ? order : strverscmp(a->id, b->id);
    return order ? order : strcmp(a->name, b->name);
}

void roster_sort(Roster *roster) {
    qsort(roster->students, roster->count, sizeof(Student), compare_students);
}
