/* A class's folder of marks. The folder is a stored format, which later releases must open.
 *
 * Beside what the teacher reads, the folder has STATE_FILE. Each line of that file is a JSON
 * object, and a later line replaces an earlier one about the same thing:
 *
 *     {"version": 1, "problem": ..., "report": ..., ...}     the settings of a run
 *     {"student": ..., "id": ..., "status": ..., ...}        a student's result
 *     {"written": "marks.csv", "checksum": ...}              a file as solverd wrote it
 *
 * A result is appended as soon as it is known. So whenever a run ends, and however, the finished
 * marks are kept. A folder of solverd 2.0.0 has no such file.
 *
 * Each function that fails fills the fault that the folder was opened with. */
#pragma once

#include <stdio.h>

#include "cli/class/roster.h"
#include "runner/submission.h"

#define STATE_FILE "solverd-state.jsonl"

typedef struct {
    const char *path;
    Fault *fault;
    FILE *state;        /* NULL until the folder has a state */
    json_t *settings;   /* of the last run; NULL for a new folder, or one of 2.0.0 */
    json_t *checksums;  /* of the files that solverd has written, by their names */
    const char *backup; /* the folder for this run's backups, once there is one */
    bool is_new, has_results;
} MarksFolder;

/* With `update`, the folder must exist, and its settings are read. Otherwise it must not exist.
 * Nothing is written yet. Close the folder whether or not this function succeeds. */
MUST_USE bool folder_open(MarksFolder *folder, const char *path, bool update, Fault *fault);

/* A new folder that has got no result is removed again, so that the command can be repeated. */
void folder_close(MarksFolder *folder);

/* Gives the limits and the kind of report of an earlier run to the terms. The user may repeat a
 * limit, or add a time factor, but may change no limit. `report_is_chosen` means that the user has
 * named the kind of report. */
MUST_USE bool folder_restore_terms(const MarksFolder *folder, bool report_is_chosen,
                                   GradingTerms *terms);

/* The time limit that a teacher's problem had in an earlier run, or 0 if the problem has changed.
 */
int folder_problem_time_ms(const MarksFolder *folder, const TestSuite *suite);

/* Adds the results of earlier runs to the roster. Then makes the folder ready for a new run: the
 * files that describe a finished class are taken away. `seed` is NULL for a teacher's problem. */
MUST_USE bool folder_begin(MarksFolder *folder, const GradingTerms *terms, const char *seed,
                           Roster *roster);

/* Writes the student's report, and then records the result that the student now has. */
MUST_USE bool folder_save_result(MarksFolder *folder, const GradingTerms *terms,
                                 const Roster *roster, Student *student, Bytes report,
                                 Bytes feedback);

/* The text for feedback.zip that was saved with a student's result. The caller frees the text. */
char *folder_read_feedback(const MarksFolder *folder, const Student *student);

/* Writes a file whole or not at all. If the teacher has edited a file of that name, it is moved to
 * the backups first. */
MUST_USE bool folder_write(MarksFolder *folder, const char *name, Bytes content, mode_t mode);

/* Records that solverd has written this file by other means. */
MUST_USE bool folder_note_written(MarksFolder *folder, const char *name);

/* Moves a file to the backups, if the file exists. */
MUST_USE bool folder_back_up(MarksFolder *folder, const char *name);
