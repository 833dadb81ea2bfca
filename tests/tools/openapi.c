/* Prints openapi.yaml, from api/openapi.template.yaml and the registry (scripts/openapi).
 *
 * In the template, lines that start with ## are left out, and those between "#for each problem" and
 * "#end" are repeated. ${NAME} is replaced by value_of(NAME). A value of several lines is indented
 * like its placeholder, and an empty value drops the whole line. */
#include <ctype.h>
#include <stdlib.h>

#include "api/http/errors.h"
#include "tests/support/ask.h"
#include "tests/support/problems.h"

/* JSON is also YAML. */
static const char *quoted(const char *text) {
    return format("\"%s\"", replaced(replaced(text, "\"", "\\\""), "\n", "\\n"));
}

static const char *error_responses(const char *statuses) {
    static const struct {
        const char *status, *name;
    } responses[] = {{"400", "BadRequest"},    {"401", "Unauthorized"}, {"404", "NotFound"},
                     {"405", "WrongMethod"},   {"413", "TooLarge"},     {"415", "UnsupportedBody"},
                     {"422", "Unprocessable"}, {"503", "Unavailable"}};
    Text lines = {0};
    for (size_t i = 0; i < COUNT_OF(responses); i++) {
        if (strstr(statuses, responses[i].status)) {
            text_print(&lines, "\"%s\": { $ref: \"#/components/responses/%s\" }\n",
                       responses[i].status, responses[i].name);
        }
    }
    return lines.data;
}

static const char *error_type_list(void) {
    Text lines = {0};
    for (FaultKind kind = FAULT_NONE + 1; kind < FAULT_KINDS; kind++) {
        text_print(&lines, "- %s\n", error_types[kind].type);
    }
    return lines.data;
}

static const char *explain_limits(const Shape *shape) {
    Text text = {0};
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->kind == FIELD_LIST) {
            text_print(&text, "%s%zu %s", text.size ? " and " : "", field->explain_limit,
                       field->name);
        }
    }
    return text_bytes(text).data;
}

static const char *explain_parameters(const ExplainParameter *parameter) {
    return !parameter->name ? ""
                            : format("[{ name: %s, in: query, description: %s, schema: { type: "
                                     "string }, example: %s }]",
                                     parameter->name, quoted(parameter->description),
                                     quoted(parameter->example));
}

static const char *group_names(const TestSet *set) {
    Text text = {0};
    for (size_t i = 0; i < set->group_count; i++) {
        text_print(&text, "%s%s", i ? ", " : "[", set->groups[i].name);
    }
    return format("%s]", text.data);
}

static const char *value_of(const char *name, const Problem *problem) {
    if (bytes_start_with(bytes_of(name), "errors ")) {
        return error_responses(name);
    }
    Sample given = sample_of(problem->name);
    const char *const values[][2] = {
        {"version", SOLVERD_VERSION},
        {"error_types", error_type_list()},
        {"name", problem->name},
        {"Name", format("%c%s", toupper(problem->name[0]), problem->name + 1)},
        {"summary", quoted(problem->summary)},
        {"sample_json",
         replaced(replaced(as_request(given.problem, given.input), ":", ": "), ",", ", ")},
        {"sample_text", quoted(given.input)},
        {"answer_json", as_array(given.output)},
        {"answer_text", quoted(given.output)},
        {"explain_limits", explain_limits(&problem->shape)},
        {"explain_parameters", explain_parameters(&problem->explain_parameter)},
        {"groups", group_names(problem->tests)},
        {"last_group", group_of_test(problem->tests, TEST_COUNT)->name},
        {"schemas",
         read_file(format("%s/solvers/%s/schemas.yaml", SOURCE_DIR, problem->name)).data},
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
    for (char *rest = (char *)format("%s", lines); rest && *rest;) {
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

int main(void) {
    char *rest = read_file(SOURCE_DIR "/api/openapi.template.yaml").data;
    while (*rest) {
        print_lines(take_until(&rest, "#for each problem\n"), problems[0]);
        const char *section = take_until(&rest, "#end\n");
        for (size_t i = 0; i < problem_count; i++) {
            print_lines(section, problems[i]);
        }
    }
    return fflush(stdout) != 0;
}
