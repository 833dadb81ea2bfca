/* Fills in the sheet that a teacher has downloaded: Moodle's grading worksheet, or Canvas's
 * gradebook. Moodle writes the headings in the teacher's language, so its columns are found by what
 * they hold. */
#pragma once

#include "cli/class/roster.h"
#include "cli/class/sheet.h"

typedef struct {
    Site site;
    Sheet sheet;
    size_t heading; /* the row of the headings; the rows above it are dropped */
    size_t first_column, id_column, grade_column;
    double maximum;
    /* gradebook_fill sets these members: */
    Message unmatched; /* names the students who have a score, but no row */
    Message ungraded;  /* names the rows that have got no grade */
    size_t filled_count, unmatched_count, ungraded_count;
} Gradebook;

/* Reads the sheet and finds its columns, so that a mistake shows before any grading. `column` is
 * the value of --column, or NULL. `site` is that of the download. Returns false with the fault
 * filled. */
MUST_USE bool gradebook_open(Gradebook *gradebook, const char *path, const char *column, Site site,
                             Memory *memory, Fault *fault);

/* Writes the sheet with each student's score, scaled from `points` to the sheet's maximum. Every
 * other cell keeps its value. */
void gradebook_fill(Gradebook *gradebook, const Roster *roster, double points, FILE *file);
