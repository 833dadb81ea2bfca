#include "cli/class/roster.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <regex.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "api/base/quote.h"
#include "cli/arguments.h"
#include "runner/paths.h"

/* How each site names a student's file or folder. The numbers are the groups with the name and the
 * id. */
static const struct {
    const char *pattern;
    size_t name, id;
} sites[] = {
    {"^(.+)_([0-9]+)_assignsubmission_", 1, 2},          /* Moodle */
    {"^(LATE_)?(anon)_([^_]+)_[0-9]+_.", 2, 3},          /* Canvas, marked anonymously */
    {"^(([^_]|_[^0-9])+)_LATE_([0-9]+)_[0-9]+_.", 1, 3}, /* Canvas */
    {"^(([^_]|_[^0-9])+)_([0-9]+)_[0-9]+_.", 1, 3},
};

typedef struct {
    Roster *roster;
    size_t room;
    regex_t patterns[COUNT_OF(sites)];
    Fault fault;
} Scan;

bool is_archive(const char *name) {
    return fnmatch("*.@(zip|rar|7z|tar|gz|tgz|xz|bz2)", name, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

/* What systems and editors leave beside people's files. */
static bool is_litter(const char *name) {
    return fnmatch("@(.*|__MACOSX|__pycache__|node_modules|Thumbs.db|desktop.ini|*~)", name,
                   FNM_EXTMATCH) == 0;
}

/* NULL if memory runs out. */
static char *join(Scan *scan, const char *start, const char *separator, Bytes end) {
    char *text = memory_take(&scan->roster->memory,
                             strlen(start) + strlen(separator) + end.size + 1, 1, &scan->fault);
    if (text) {
        memcpy(stpcpy(stpcpy(text, start), separator), end.data, end.size);
    }
    return text;
}

static Bytes group_of(const char *text, regmatch_t match) {
    return (Bytes){text + match.rm_so, (size_t)(match.rm_eo - match.rm_so)};
}

/* The student whom an entry at the top of the folder belongs to. NULL if memory runs out. */
static Student *find_student(Scan *scan, const char *entry, bool is_folder) {
    const char *extension = is_folder ? NULL : strrchr(entry, '.');
    Bytes name = bytes_first(bytes_of(entry), extension ? (size_t)(extension - entry) : SIZE_MAX);
    Bytes id = bytes_of("");
    for (size_t i = 0; i < COUNT_OF(sites) && id.size == 0; i++) {
        regmatch_t groups[4];
        if (regexec(&scan->patterns[i], entry, COUNT_OF(groups), groups, 0) == 0) {
            name = group_of(entry, groups[sites[i].name]);
            id = group_of(entry, groups[sites[i].id]);
        }
    }
    Roster *roster = scan->roster;
    for (size_t i = 0; i < roster->count; i++) {
        if (bytes_equal(name, roster->students[i].name) &&
            bytes_equal(id, roster->students[i].id)) {
            return &roster->students[i];
        }
    }
    Student student = {join(scan, "", "", name), join(scan, "", "", id), ""};
    if (roster->count == scan->room) {
        scan->room = 2 * scan->room + 32;
        roster->students = memory_enlarge(&roster->memory, roster->students, scan->room,
                                          sizeof student, &scan->fault);
    }
    if (scan->fault.kind != FAULT_NONE) {
        return NULL;
    }
    roster->students[roster->count] = student;
    return &roster->students[roster->count++];
}

/* A link is never a source, since it could lead to another student's file or to the teacher's. */
static void add_file(Scan *scan, Student *student, const FTSENT *file, Bytes path) {
    student->unreadable |=
        file->fts_info == FTS_DNR || file->fts_info == FTS_NS || file->fts_info == FTS_ERR;
    if (file->fts_info == FTS_F && language_of_file(file->fts_name)) {
        student->sources =
            student->source_count >= 10
                ? student->sources
                : join(scan, student->sources, student->source_count ? "; " : "", path);
        student->source_count++;
    } else if (file->fts_info != FTS_D &&
               (!student->other_file ||
                (is_archive(file->fts_name) && !is_archive(student->other_file)))) {
        student->other_file = join(scan, "", "", path);
    }
}

static int compare_entries(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static int compare_students(const void *left, const void *right) {
    const Student *a = left;
    const Student *b = right;
    int order = strcasecmp(a->name, b->name);
    order = order ? order : strverscmp(a->id, b->id);
    return order ? order : strcmp(a->name, b->name);
}

static bool scan_folder(Scan *scan, char *folder, Fault *fault) {
    FTS *tree = fts_open((char *[]){folder, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR,
                         compare_entries);
    Student *student = NULL;
    FTSENT *entry = NULL;
    while (tree && scan->fault.kind == FAULT_NONE && (errno = 0, entry = fts_read(tree))) {
        if (entry->fts_level == 0 || entry->fts_info == FTS_DP) {
            continue;
        }
        if (is_litter(entry->fts_name)) {
            fts_set(tree, entry, FTS_SKIP);
            continue;
        }
        student = entry->fts_level == 1
                      ? find_student(scan, entry->fts_name,
                                     entry->fts_info == FTS_D || entry->fts_info == FTS_DNR)
                      : student;
        if (student) {
            add_file(scan, student, entry, bytes_of(entry->fts_path + strlen(folder) + 1));
        }
    }
    bool whole = tree && !entry && errno == 0;
    if (!whole) {
        fault_set(fault, FAULT_USAGE, "cannot read %s: %s", escape(bytes_of(folder)).text,
                  scan->fault.kind ? scan->fault.detail : strerror(errno));
    }
    return (!tree || fts_close(tree) == 0) && whole;
}

bool roster_read(Roster *roster, const char *folder, Fault *fault) {
    *roster = (Roster){0};
    DIR *readable = opendir(folder);
    if (!readable) {
        return errno == ENOTDIR && is_archive(folder)
                   ? fault_set(fault, FAULT_USAGE,
                               "%s is an archive; unpack it, and give the folder to --class",
                               escape(bytes_of(folder)).text)
                   : fault_set(fault, FAULT_USAGE, "cannot read %s: %s",
                               escape(bytes_of(folder)).text, strerror(errno));
    }
    closedir(readable);
    Scan scan = {roster};
    size_t compiled = 0;
    while (compiled < COUNT_OF(sites) && regcomp(&scan.patterns[compiled], sites[compiled].pattern,
                                                 REG_EXTENDED | REG_ICASE) == 0) {
        compiled++;
    }
    bool read = compiled == COUNT_OF(sites)
                    ? scan_folder(&scan, string_print("%s/.", folder), fault)
                    : fault_set(fault, FAULT_USAGE, "the machine has no memory left");
    while (compiled > 0) {
        regfree(&scan.patterns[--compiled]);
    }
    if (read && roster->count > 0) {
        qsort(roster->students, roster->count, sizeof(Student), compare_students);
    }
    return read && (roster->count > 0 || fault_set(fault, FAULT_USAGE, "%s holds no submission",
                                                   escape(bytes_of(folder)).text));
}
