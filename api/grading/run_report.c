#include "api/grading/run_report.h"

#include <ctype.h>
#include <stdio.h>

const char *const failure_names[FAILURES] = {NULL,           "time_limit",    "memory_limit",
                                             "output_limit", "runtime_error", "compile_error"};

Printable run_errors(const RunReport *report) {
    return excerpt_both_ends(&report->errors, 12, 8);
}

static bool ends_with(Bytes word, const char *end) {
    return word.size > strlen(end) && bytes_equal(bytes_after(word, word.size - strlen(end)), end);
}

/* The last one, since Python ends with it and Java with its first cause. C++ puts it in quotes. */
ErrorName run_error_name(const RunReport *report) {
    ErrorName name = {""};
    Printable errors = run_errors(report);
    for (const char *at = errors.text; *at; at++) {
        Bytes word = {at, 0};
        while (isalpha((unsigned char)at[word.size]) || at[word.size] == '_') {
            word.size++;
        }
        bool thrown = at - errors.text >= 6 && strncmp(at - 6, "'std::", 6) == 0;
        if (thrown || ((ends_with(word, "Error") || ends_with(word, "Exception")) &&
                       strchr(":\n", at[word.size]))) {
            snprintf(name.text, sizeof name.text, "%.*s", (int)word.size, word.data);
        }
        at += word.size - (word.size > 0);
    }
    return name;
}
