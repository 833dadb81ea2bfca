/* How course sites name the entries of a download, and the files that they take back.
 *
 *     Moodle   Full Name_PARTICIPANT_assignsubmission_TYPE, then a folder's content or _FILE
 *              A group has its own id in place of the participant's. The default group has none.
 *     Canvas   NAME[_LATE]_USER_ATTACHMENT_FILE      [LATE_]anon_ID_ATTACHMENT_FILE
 *              NAME[_LATE]_USER_text.html            NAMEUSER_question_QUESTION_ATTACHMENT_FILE
 *              NAME[_LATE]_USER_link.html
 *
 * Any other entry is a student's file or folder, and is named after the student. */
#pragma once

#include "cli/class/download.h"

typedef enum { NO_SITE, MOODLE, CANVAS } Site;

/* What an entry's name says. The strings live in the string pool. */
typedef struct {
    const char *student, *id; /* the id may be empty */
    bool late;
    const char *file; /* the name that the student gave the file; the end of the entry's name */
    /* The name under which the site takes a report for this student, or "" if it takes none. */
    const char *feedback;
} EntryName;

/* The site is decided from all the entries together, since a single name can look like anything. */
Site site_of(Entries entries);

/* Fills one name for each entry. */
void read_entry_names(Entries entries, Site site, EntryName *names);

/* Whether the entry is no student's, such as a hidden file. */
bool is_left_out(Entry entry);
