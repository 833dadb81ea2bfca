/* solverd grade --class: grades every student of a download, several at a time. */
#pragma once

#include "cli/class/folder.h"

typedef struct {
    const char *download;
    const char *gradebook, *column; /* either may be NULL */
    const char *seed;               /* the text for a new folder's seed.txt */
    size_t jobs;
} ClassOptions;

/* Grades the students who have no mark in the folder yet, or whose mark is out of date. Returns the
 * exit code, with the folder's fault filled if the class could not be finished. */
int grade_class(const GradingTerms *terms, const ClassOptions *options, MarksFolder *folder);
