/* Where a problem writes an explanation. It tells the story twice, as named values and as lines
 * of prose, and the Report keeps the one that was asked for. */
#pragma once

#include "solvers/core/fault.h"

typedef enum {
    REPORT_RECORD, /* opens a record, until REPORT_END */
    REPORT_LIST,   /* opens a list, until REPORT_END */
    REPORT_END,
    REPORT_INTEGER,
    REPORT_TEXT,
    REPORT_NOTHING,
    REPORT_LINE,
} ReportKind;

typedef struct {
    ReportKind kind;
    const char *name; /* NULL inside a list */
    int64_t integer;
    const char *text; /* the problem's own words: printable ASCII with no quote or backslash */
} ReportItem;

typedef struct Report {
    void (*add)(struct Report *report, const ReportItem *item);
    bool prose; /* true: `add` gets only lines; false: everything else */
} Report;

void report_record(Report *report, const char *name);
void report_list(Report *report, const char *name);
void report_end(Report *report);
void report_integer(Report *report, const char *name, int64_t value);
void report_text(Report *report, const char *name, const char *text);
void report_nothing(Report *report, const char *name);
void report_line(Report *report, const char *format, ...) PRINTF_LIKE(2);
