#include "solvers/core/explanation.h"

#include <stdarg.h>
#include <stdio.h>

static void add_value(Explanation *explanation, ExplanationItem item) {
    if (!explanation->prose) {
        explanation->add(explanation, &item);
    }
}

void explanation_record(Explanation *explanation, const char *name) {
    add_value(explanation, (ExplanationItem){.kind = ITEM_RECORD, .name = name});
}

void explanation_list(Explanation *explanation, const char *name) {
    add_value(explanation, (ExplanationItem){.kind = ITEM_LIST, .name = name});
}

void explanation_end(Explanation *explanation) {
    add_value(explanation, (ExplanationItem){.kind = ITEM_END});
}

void explanation_integer(Explanation *explanation, const char *name, int64_t value) {
    add_value(explanation, (ExplanationItem){.kind = ITEM_INTEGER, .name = name, .integer = value});
}

void explanation_text(Explanation *explanation, const char *name, const char *text) {
    add_value(explanation, (ExplanationItem){.kind = ITEM_TEXT, .name = name, .text = text});
}

void explanation_nothing(Explanation *explanation, const char *name) {
    add_value(explanation, (ExplanationItem){.kind = ITEM_NOTHING, .name = name});
}

void explanation_line(Explanation *explanation, const char *format, ...) {
    if (!explanation->prose) {
        return;
    }
    char line[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    explanation->add(explanation, &(ExplanationItem){.kind = ITEM_LINE, .text = line});
}
