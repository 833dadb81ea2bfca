/* Downloads of a class that has solved delivery. */
#pragma once

#include "tests/support/live.h"

#define MODEL "'" SOURCE_DIR "/solvers/delivery/solution.c'"
#define GRADE_CLASS "solverd grade delivery --class "

/* Commands that print a source. */
#define RIGHT_SOURCE "cat " MODEL
#define SILENT_SOURCE "echo 'int main(void) {}'"
#define BROKEN_SOURCE "echo 'int main('"

typedef struct {
    const char *path;    /* NULL ends a list */
    const char *command; /* prints the file's content */
    const char *row;     /* how a row of marks.csv starts, if the file is its student's first */
} ClassFile;

/* Writes the files into the folder `class`. */
void put_class(const ClassFile *files);
