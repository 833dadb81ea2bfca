#include "solvers/core/report.h"

#include <stdarg.h>
#include <stdio.h>

static void add_value(Report *report, ReportItem item) {
    if (!report->prose) {
        report->add(report, &item);
    }
}

void report_record(Report *report, const char *name) {
    add_value(report, (ReportItem){.kind = REPORT_RECORD, .name = name});
}

void report_list(Report *report, const char *name) {
    add_value(report, (ReportItem){.kind = REPORT_LIST, .name = name});
}

void report_end(Report *report) {
    add_value(report, (ReportItem){.kind = REPORT_END});
}

void report_integer(Report *report, const char *name, int64_t value) {
    add_value(report, (ReportItem){.kind = REPORT_INTEGER, .name = name, .integer = value});
}

void report_text(Report *report, const char *name, const char *text) {
    add_value(report, (ReportItem){.kind = REPORT_TEXT, .name = name, .text = text});
}

void report_nothing(Report *report, const char *name) {
    add_value(report, (ReportItem){.kind = REPORT_NOTHING, .name = name});
}

void report_line(Report *report, const char *format, ...) {
    if (!report->prose) {
        return;
    }
    char line[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    report->add(report, &(ReportItem){.kind = REPORT_LINE, .text = line});
}
