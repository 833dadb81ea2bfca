/* Prints openapi.yaml, from template.yaml and the registry. Its argument is the project's folder.
 *
 * In the template, lines that start with ## are left out, and those between "#for each problem" and
 * "#end" are repeated. ${NAME} is replaced by value_of(NAME). A value of several lines is indented
 * like its placeholder, and an empty value drops the whole line. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/http/errors.h"
#include "api/read/input.h"
#include "api/write/answer.h"
#include "api/write/instance.h"

static Memory memory; /* holds every string until the end */
static Fault fault;
static const char *project;

static void *or_exit(void *result, const char *what) {
    if (!result) {
        fprintf(stderr, "openapi-generator: cannot get %s. %s\n", what, fault.detail);
        exit(EXIT_FAILURE);
    }
    return result;
}

PRINTF_LIKE(1) static char *format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    size_t size = (size_t)vsnprintf(NULL, 0, pattern, arguments) + 1;
    va_end(arguments);
    char *text = or_exit(memory_take(&memory, size, 1, &fault), "memory");
    va_start(arguments, pattern);
    vsnprintf(text, size, pattern, arguments);
    va_end(arguments);
    return text;
}

static const char *replaced(const char *text, const char *old, const char *new) {
    const char *done = "";
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
        done = format("%s%.*s%s", done, (int)(found - text), text, new);
    }
    return format("%s%s", done, text);
}

static char *read_file(const char *path) {
    FILE *file = or_exit(fopen(format("%s/%s", project, path), "r"), path);
    char *text = or_exit(memory_take(&memory, MEBIBYTE, 1, &fault), "memory");
    text[fread(text, 1, MEBIBYTE - 1, file)] = '\0';
    fclose(file);
    return text;
}

/* The first sample, or its answer. Each fits in one piece. */
static const char *sample(const Problem *problem, bool answer, Format form) {
    Solver solver;
    bool read =
        input_read(bytes_of(problem->samples[0]), (ReadOptions){problem}, &memory, &solver, &fault);
    Stream *stream =
        or_exit(!read    ? NULL
                : answer ? answer_stream(&solver, form, &memory, &fault)
                         : instance_stream(problem, solver.instance, form, &memory, &fault),
                "the sample");
    Bytes text = stream->next(stream);
    return format("%.*s", (int)text.size, text.data);
}

/* JSON is also YAML. */
static const char *quoted(const char *text) {
    return format("\"%s\"", replaced(replaced(text, "\"", "\\\""), "\n", "\\n"));
}

static const char *error_responses(const char *statuses) {
    static const struct {
        const char *status, *name;
    } responses[] = {{"400", "BadRequest"},      {"401", "Unauthorized"},  {"403", "Forbidden"},
                     {"404", "NotFound"},        {"405", "WrongMethod"},   {"413", "TooLarge"},
                     {"415", "UnsupportedBody"}, {"422", "Unprocessable"}, {"503", "Unavailable"}};
    const char *lines = "";
    for (size_t i = 0; i < COUNT_OF(responses); i++) {
        if (strstr(statuses, responses[i].status)) {
            lines = format("%s\"%s\": { $ref: \"#/components/responses/%s\" }\n", lines,
                           responses[i].status, responses[i].name);
        }
    }
    return lines;
}

static const char *error_type_list(void) {
    const char *lines = "";
    for (FaultKind kind = FAULT_NONE + 1; kind < HTTP_FAULT_KINDS; kind++) {
        lines = format("%s- %s\n", lines, error_types[kind].type);
    }
    return lines;
}

static const char *explain_limits(const Shape *shape) {
    const char *text = "";
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->kind == FIELD_LIST) {
            text = format("%s%s%zu %s", text, text[0] ? " and " : "", field->explain_limit,
                          field->name);
        }
    }
    return text;
}

static const char *explain_parameters(const ExplainParameter *parameter) {
    return !parameter->name ? ""
                            : format("[{ name: %s, in: query, description: %s, schema: { type: "
                                     "string }, example: %s }]",
                                     parameter->name, quoted(parameter->description),
                                     quoted(parameter->example));
}

static const char *group_names(const TestSet *set) {
    const char *text = "";
    for (size_t i = 0; i < set->group_count; i++) {
        text = format("%s%s%s", text, i ? ", " : "[", set->groups[i].name);
    }
    return format("%s]", text);
}

static const char *value_of(const char *name, const Problem *problem) {
    if (bytes_start_with(bytes_of(name), "errors ")) {
        return error_responses(name);
    }
    const char *const values[][2] = {
        {"version", SOLVERD_VERSION},
        {"error_types", error_type_list()},
        {"name", problem->name},
        {"Name", format("%c%s", toupper(problem->name[0]), problem->name + 1)},
        {"summary", quoted(problem->summary)},
        {"sample_json",
         replaced(replaced(sample(problem, false, FORMAT_JSON), ":", ": "), ",", ", ")},
        {"sample_text", quoted(problem->samples[0])},
        {"answer_json", sample(problem, true, FORMAT_JSON)},
        {"answer_text", quoted(sample(problem, true, FORMAT_TEXT))},
        {"explain_limits", explain_limits(&problem->shape)},
        {"explain_parameters", explain_parameters(&problem->explain_parameter)},
        {"groups", group_names(problem->tests)},
        {"last_group", group_of_test(problem->tests, TEST_COUNT)->name},
        {"schemas", read_file(format("solvers/%s/schemas.yaml", problem->name))},
    };
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        if (strcmp(name, values[i][0]) == 0) {
            return values[i][1];
        }
    }
    fprintf(stderr, "the template has the unknown placeholder ${%s}\n", name);
    exit(EXIT_FAILURE);
}

static void print_line(const char *line, const Problem *problem) {
    const char *indent = format("\n%*s", (int)strspn(line, " "), "");
    for (const char *start; (start = strstr(line, "${"));) {
        const char *name = format("%.*s", (int)strcspn(start + 2, "}"), start + 2);
        const char *value = value_of(name, problem);
        size_t length = strlen(value);
        if (length == 0) {
            return;
        }
        value = format("%.*s", (int)length - (value[length - 1] == '\n'), value);
        line = replaced(line, format("${%s}", name), replaced(value, "\n", indent));
    }
    puts(line);
}

static void print_lines(const char *lines, const Problem *problem) {
    for (char *rest = format("%s", lines); rest && *rest;) {
        const char *line = strsep(&rest, "\n");
        if (!bytes_start_with(bytes_of(line), "##")) {
            print_line(line, problem);
        }
    }
}

/* Cuts `rest` at the marker, and returns what came before it. */
static const char *take_until(char **rest, const char *marker) {
    const char *before = *rest;
    char *found = strstr(*rest, marker);
    *rest = found ? found + strlen(marker) : *rest + strlen(*rest);
    if (found) {
        *found = '\0';
    }
    return before;
}

int main(int argc, char **argv) {
    project = argc > 1 ? argv[1] : ".";
    char *rest = read_file("api/openapi/template.yaml");
    while (*rest) {
        print_lines(take_until(&rest, "#for each problem\n"), problems[0]);
        const char *section = take_until(&rest, "#end\n");
        for (size_t i = 0; i < problem_count; i++) {
            print_lines(section, problems[i]);
        }
    }
    return fflush(stdout) != 0;
}
