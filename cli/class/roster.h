/* The students of a class, and what each has been given. */
#pragma once

#include <sys/types.h>

#include "cli/class/site_names.h"

typedef enum { NOT_GRADED, GRADED, COMPILE_ERROR, NO_SOURCE, SEVERAL_SOURCES, STATUSES } Status;

extern const char *const status_names[STATUSES];

static inline bool has_score(Status status) {
    return status == GRADED || status == COMPILE_ERROR;
}

/* One row of marks.csv. The strings live in the string pool, and are valid UTF-8. */
typedef struct {
    const char *name, *id;
    bool late;
    const char *feedback_name; /* as in EntryName */
    bool is_in_download;       /* and not only in an earlier one */
    /* The result: */
    Status status;
    const char *files, *language, *hints, *note;
    double score;
    double *group_scores;
    bool has_full_marks;
    const char *report_name; /* in the folder of marks; NULL until there is a result */
    /* What the result rests on, as checksums: */
    uint32_t files_checksum, terms_checksum;
    off_t record; /* where the folder's state has the result, with the text for feedback.zip */
} Student;

typedef struct {
    Student *students;
    size_t count;
    Memory *memory;
    Download download;
    const char *folder; /* of the download, in which the students' entries lie */
    Site site;
    Entries entries;
    EntryName *names; /* one for each entry */
    size_t *owners;   /* for each entry, the index of its student, or NO_INDEX if it is left out */
    Message left_out; /* names the entries that are no student's */
    size_t left_out_count;
} Roster;

/* Each function that fails fills the fault. */

/* Finds the students in a download. Close the roster's download whether or not this succeeds. */
MUST_USE bool roster_read(Roster *roster, const char *path, Memory *memory, Fault *fault);

/* Finds the student with this name and id, or adds one. Pointers to other students become invalid.
 */
Student *roster_find_or_add(Roster *roster, const char *name, const char *id, Fault *fault);

/* Fills and finishes a set with the files of the student at this index. */
MUST_USE bool roster_read_files(Roster *roster, size_t index, FileSet *set);

/* Sorts the students by name. Their files can no longer be read afterwards. */
void roster_sort(Roster *roster);
