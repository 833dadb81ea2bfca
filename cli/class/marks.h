/* A class's marks: marks.csv, and the summary for the teacher's terminal. */
#pragma once

#include "cli/class/roster.h"
#include "cli/package.h"
#include "runner/worker.h"

typedef enum { NOT_GRADED, GRADED, COMPILE_ERROR, NO_SOURCE, SEVERAL_SOURCES, STATUSES } Status;

extern const char *const status_names[STATUSES];

static inline bool has_score(Status status) {
    return status == GRADED || status == COMPILE_ERROR;
}

/* One for each student of the roster. */
typedef struct {
    Status status;
    Mark mark;   /* with a score; its report is not kept */
    Message why; /* without a score */
} Row;

void write_marks(Package *package, const TestPlan *plan, const Roster *roster, const Row *rows);
void print_summary(const Roster *roster, const Row *rows);
