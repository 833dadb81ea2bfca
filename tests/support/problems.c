#include "tests/support/problems.h"

#include <glob.h>
#include <inttypes.h>
#include <stdlib.h>

#include "api/read/input.h"

Sample sample_of(const char *problem) {
    glob_t files;
    if (glob(format("%s/tests/cases/%s/sample*.in", SOURCE_DIR, problem), 0, NULL, &files) != 0) {
        fprintf(stderr, "add the statement's sample as tests/cases/%s/sample.in and sample.ans\n",
                problem);
        abort();
    }
    const char *stem = format("%.*s", (int)strlen(files.gl_pathv[0]) - 3, files.gl_pathv[0]);
    globfree(&files);
    return (Sample){problem, format("/%s", problem), read_file(format("%s.in", stem)).data,
                    read_file(format("%s.ans", stem)).data};
}

Sample sample(size_t problem_index) {
    return sample_of(problems[problem_index]->name);
}

static void *accept_anything(const void *instance, Level level, Memory *memory, Fault *fault) {
    (void)level, (void)memory, (void)fault;
    return (void *)instance;
}

void *instance_of(const Problem *problem, const char *input, Memory *memory) {
    Problem lenient = *problem;
    lenient.start = accept_anything;
    Fault fault = {0};
    Solver solver;
    bool read = input_read(bytes_of(input), (ReadOptions){&lenient}, memory, &solver, &fault);
    return read ? solver.instance : NULL;
}

size_t cause_named(const Problem *problem, const char *id) {
    for (size_t cause = 0; cause < problem->literal->cause_count; cause++) {
        if (strcasecmp(problem->literal->causes[cause].id, replaced(id, "_", "-")) == 0) {
            return cause;
        }
    }
    return NO_CAUSE;
}

typedef struct {
    ValueSink sink;
    char separator;
    Text text;
} Printer;

static void print_value(ValueSink *sink, int64_t value) {
    Printer *printer = CONTAINER_OF(sink, Printer, sink);
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64 "%c", value, printer->separator);
    text_add(&printer->text, bytes_of(digits));
}

const char *literal_output(const Problem *problem, const char *input, size_t cause) {
    Memory memory = {0};
    Fault fault = {0};
    Printer printer = {{print_value, NO_INDEX}, problem->separator};
    const void *instance = instance_of(problem, input, &memory);
    bool solved = instance && problem->literal->solve(instance, one_cause(cause), &printer.sink,
                                                      &memory, &fault);
    memory_release(&memory);
    if (printer.text.size > 0) {
        printer.text.data[printer.text.size - 1] = '\n';
    }
    return solved ? text_bytes(printer.text).data : NULL;
}

static Bytes next_word(const char **text) {
    Bytes word = {*text, strcspn(*text, " \n")};
    *text += word.size + 1;
    return word;
}

static void add_record(Text *json, const char **text, const Shape *shape) {
    const Choice *first = NULL;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->only_for && field->only_for != first) {
            continue;
        }
        text_add(json, bytes_of(field == shape->fields ? "{\"" : ",\""));
        text_add(json, bytes_of(field->name));
        text_add(json, bytes_of("\":"));
        Bytes word = next_word(text);
        if (field->kind == FIELD_INTEGER) {
            text_add(json, word);
            continue;
        }
        const Choice *choice = field->choices;
        while (!bytes_equal(word, choice->text)) {
            choice++;
        }
        text_print(json, "\"%s\"", choice->name);
        first = field == shape->fields ? choice : first;
    }
    text_add(json, bytes_of("}"));
}

const char *as_request(const char *problem, const char *text) {
    const Shape *shape = &problem_named(problem)->shape;
    long header[MAX_FIELDS] = {0};
    for (size_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        header[i] =
            field->kind == FIELD_GRID ? (long)field->side : strtol(next_word(&text).data, NULL, 10);
    }
    Text json = {0};
    for (size_t i = 0; i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        text_print(&json, "%c\"%s\":", i ? ',' : '{', field->name);
        if (field->kind == FIELD_INTEGER) {
            text_print(&json, "%ld", header[i]);
            continue;
        }
        text_print(&json, "[");
        for (long row = 0; row < header[i]; row++) {
            text_add(&json, bytes_of(row ? "," : ""));
            if (field->kind == FIELD_GRID) {
                text_print(&json, "\"%.*s\"", (int)field->side, next_word(&text).data);
            } else {
                add_record(&json, &text, &field->record);
            }
        }
        text_print(&json, "]");
    }
    text_print(&json, "}");
    return json.data;
}
