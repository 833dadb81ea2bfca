/* The main program of an exported input validator. It is compiled with one problem's source, and
 * needs nothing but libc.
 *
 *     validator [--group NAME] < INPUT
 *
 * It exits with 42 if the input has the exact layout and keeps to the limits, with 43 if not, and
 * with 1 if it cannot tell. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "solvers/core/problem.h"

enum { VALID = 42, INVALID = 43, LONGEST_WORD = 32 };

static Memory memory;
static Fault fault;
static size_t line = 1;

static _Noreturn void refuse(const char *name, const char *why) {
    fprintf(stderr, "line %zu: %s %s\n", line, name, why);
    exit(INVALID);
}

static _Noreturn void report_fault(void) {
    fprintf(stderr, "%s%s%s\n", fault.pointer, fault.pointer[0] ? ": " : "", fault.detail);
    exit(fault_is_ours(&fault) ? EXIT_FAILURE : INVALID);
}

/* Reads a word, and returns the character after it. */
static int read_word(char argument[LONGEST_WORD]) {
    size_t length = 0;
    int c = getchar();
    for (; c > ' ' && length < LONGEST_WORD - 1; c = getchar()) {
        argument[length++] = (char)c;
    }
    argument[length] = '\0';
    if (ferror(stdin)) {
        perror("cannot read the input");
        exit(EXIT_FAILURE);
    }
    return c;
}

static void require_separator(const Field *field, int found, bool ends_line) {
    if (found != (ends_line ? '\n' : ' ')) {
        refuse(field->name,
               ends_line ? "must be followed by a line break" : "must be followed by one space");
    }
    line += ends_line;
}

/* An integer, the length of a list, or the index of a choice. */
static int32_t value_of(const Field *field, const char *argument) {
    for (size_t i = 0; i < field->choice_count; i++) {
        if (strcmp(argument, field->choices[i].text) == 0) {
            return (int32_t)i;
        }
    }
    long long value = strtoll(argument, NULL, 10);
    char plain[LONGEST_WORD];
    snprintf(plain, sizeof plain, "%lld", value);
    if (field->kind == FIELD_CHOICE || strcmp(argument, plain) != 0) {
        refuse(field->name,
               field->kind == FIELD_CHOICE ? "is none of its choices" : "is not a plain integer");
    }
    if (value < field->contest.min || value > field->contest.max) {
        refuse(field->name, "is out of range");
    }
    return (int32_t)value;
}

/* Reads the first line into the instance, or a later one into a record. */
static void read_line(const Shape *shape, void *base) {
    const Field *previous = NULL;
    int separator = 0;
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        if (field->kind == FIELD_GRID || !field_applies(field, shape, base)) {
            continue;
        }
        if (previous) {
            require_separator(previous, separator, false);
        }
        char argument[LONGEST_WORD];
        separator = read_word(argument);
        previous = field;
        int32_t value = value_of(field, argument);
        if (field->kind != FIELD_LIST) {
            *field_value(field, base) = value;
        } else if (!list_create(field_list(field, base), (size_t)value, field->record.size, &memory,
                                &fault)) {
            report_fault();
        }
    }
    if (previous) {
        require_separator(previous, separator, true);
    }
}

static void read_grid_row(const Field *grid, int32_t *cells) {
    char argument[LONGEST_WORD] = "";
    int separator = read_word(argument);
    if (strlen(argument) != grid->side || strspn(argument, "0123456789") != grid->side) {
        refuse(grid->name, "has a row that is not the right number of digits");
    }
    for (size_t i = 0; i < grid->side; i++) {
        cells[i] = argument[i] - '0';
    }
    require_separator(grid, separator, true);
}

static void read_instance(const Shape *shape, void *instance) {
    read_line(shape, instance);
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        for (size_t row = 0; row < field_rows(field, instance); row++) {
            if (field->kind == FIELD_GRID) {
                read_grid_row(field, field_value(field, instance) + row * field->side);
            } else {
                read_line(&field->record, field_record(field, instance, row));
            }
        }
    }
    if (getchar() != EOF) {
        refuse("the input", "goes on after its last value");
    }
}

int main(int argc, char **argv) {
    const Problem *problem = problems[0];
    const TestSet *set = problem->tests;
    const TestGroup *group =
        argc == 3 && strcmp(argv[1], "--group") == 0 ? group_named(set, argv[2]) : NULL;
    if (argc > 1 && !group) {
        fputs("usage: validator [--group NAME] < INPUT, with a group of the statement\n", stderr);
        return EXIT_FAILURE;
    }
    void *instance = memory_take(&memory, 1, problem->shape.size, &fault);
    if (!instance) {
        report_fault();
    }
    read_instance(&problem->shape, instance);
    if (!problem->start(instance, LEVEL_CONTEST, &memory, &fault) ||
        (group && !set->check_group(instance, (size_t)(group - set->groups), &memory, &fault))) {
        report_fault();
    }
    return VALID;
}
