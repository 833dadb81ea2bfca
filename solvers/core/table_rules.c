#include "solvers/core/table_rules.h"

#include <ctype.h>
#include <string.h>

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"
#define SPELLED(number) #number
#define IN_WORDS(number) SPELLED(number)

/* Each broken_ function returns the first rule that is broken, or NULL. */

static bool is_name(const char *name, const char *characters, size_t longest) {
    return name && name[0] && strlen(name) <= longest && name[strspn(name, characters)] == '\0';
}

static bool is_one_line(const char *text) {
    return text && strlen(text) <= LONGEST_SUMMARY && !strpbrk(text, "\"\\\n");
}

static bool same_in_any_case(const char *a, const char *b) {
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return *a == '\0' && *b == '\0';
}

static const char *broken_by_choices(const Field *field) {
    static const char characters[] = LOWER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ" DIGITS "_+-*?!<>=";
    if (!field->choices || field->choice_count == 0) {
        return "a choice needs choices";
    }
    for (const Choice *a = field->choices; a < field->choices + field->choice_count; a++) {
        if (!is_name(a->name, characters, MAX_NAME) || !is_name(a->text, characters, MAX_NAME)) {
            return "a choice is spelled with 1 to " IN_WORDS(
                MAX_NAME) " (MAX_NAME) letters, digits or _+-*?!<>=";
        }
        for (const Choice *b = field->choices; b < a; b++) {
            if (same_in_any_case(a->name, b->name) || same_in_any_case(a->text, b->text)) {
                return "choices must differ in more than letter case";
            }
        }
    }
    return NULL;
}

static const char *broken_by_ranges(const Field *field) {
    Range service = field->service;
    Range contest = field->contest;
    if (field->kind == FIELD_CHOICE || field->kind == FIELD_GRID) {
        bool unset = !service.min && !service.max && !contest.min && !contest.max;
        return unset && !field->extra_rule
                   ? NULL
                   : "only an integer or a list has ranges and an extra_rule";
    }
    if (service.min > contest.min || contest.min > contest.max || contest.max > service.max) {
        return "the contest's range must not be empty, and must lie within the service's";
    }
    if (service.min == INT32_MIN) {
        return "a range must lie above INT32_MIN";
    }
    return field->kind == FIELD_LIST && service.min < 0 ? "a list's length cannot be negative"
                                                        : NULL;
}

/* A member that the field's kind does not use would be ignored, so it must not be set. */
static const char *broken_by_kind(const Field *field, bool in_record) {
    bool list = field->kind == FIELD_LIST;
    bool grid = field->kind == FIELD_GRID;
    if (in_record ? list || grid : field->kind == FIELD_CHOICE) {
        return "lists and grids belong at the top level, and choices in a record";
    }
    if (!list && (field->work_bytes || field->explain_bytes || field->explain_limit ||
                  field->record.count)) {
        return "only a list has work_bytes, explain_bytes, explain_limit and a record; memory "
               "that grows with an integer goes in the Problem's own work_bytes";
    }
    if (list && field->explain_limit < (size_t)field->contest.max) {
        return "a list's explain_limit must cover the contest's longest list";
    }
    if (grid ? field->side < 1 || field->side > MAX_GRID_SIDE : field->side != 0) {
        return "only a grid has a side, which is from 1 to " IN_WORDS(
            MAX_GRID_SIDE) " (MAX_GRID_SIDE)";
    }
    if (field->kind == FIELD_CHOICE) {
        return broken_by_choices(field);
    }
    return field->choices || field->choice_count ? "only a choice has choices" : NULL;
}

static size_t end_of(const Field *field) {
    size_t cells = field->kind == FIELD_GRID ? field->side * field->side : 1;
    return field->offset + (field->kind == FIELD_LIST ? sizeof(List) : cells * sizeof(int32_t));
}

static const char *broken_among_others(const Field *field, const Shape *shape) {
    if (end_of(field) > shape->size || field->offset % sizeof(int32_t) != 0) {
        return "a field's offset must be that of an int32_t or a List in its struct";
    }
    for (const Field *other = shape->fields; other < field; other++) {
        if (strcmp(other->name, field->name) == 0) {
            return "fields need different names";
        }
        if (other->offset < end_of(field) && field->offset < end_of(other)) {
            return "fields must not overlap in their struct";
        }
    }
    const Field *first = &shape->fields[0];
    bool known = !field->only_for;
    for (size_t i = 0; field != first && i < first->choice_count; i++) {
        known |= field->only_for == &first->choices[i];
    }
    return known ? NULL : "only_for must point at a choice of the record's first field";
}

static const char *broken_by_shape(const Shape *shape, bool is_record, const char **place) {
    if (shape->count < 1 || shape->count > MAX_FIELDS) {
        return "an instance or a record has 1 to " IN_WORDS(MAX_FIELDS) " (MAX_FIELDS) fields";
    }
    for (const Field *field = shape->fields; field < shape->fields + shape->count; field++) {
        *place = field->name ? field->name : "a field with no name";
        if (!is_name(field->name, LOWER_CASE DIGITS "_", MAX_NAME)) {
            return "a field's name is 1 to " IN_WORDS(
                MAX_NAME) " (MAX_NAME) lower-case letters, digits or _";
        }
        const char *rule = broken_by_ranges(field);
        rule = rule ? rule : broken_by_kind(field, is_record);
        rule = rule ? rule : broken_among_others(field, shape);
        if (rule) {
            return rule;
        }
    }
    return NULL;
}

static const char *broken_by_table(const Shape *shape, const char **place) {
    const char *rule = broken_by_shape(shape, false, place);
    bool has_first_line = false;
    for (size_t i = 0; !rule && i < shape->count; i++) {
        const Field *field = &shape->fields[i];
        has_first_line |= field->kind != FIELD_GRID;
        *place = field->name;
        rule = field->kind == FIELD_LIST ? broken_by_shape(&field->record, true, place) : NULL;
    }
    return rule || has_first_line ? rule : "the first line needs an integer or a list";
}

static const char *broken_by_causes(const LiteralSolver *literal, const char **place) {
    if (!literal || !literal->solve || !literal->cost) {
        return "a problem needs a literal solver, with solve and cost";
    }
    if (literal->cause_count < 1 || literal->cause_count > MAX_CAUSES) {
        return "a literal solver knows 1 to " IN_WORDS(
            MAX_CAUSES) " (MAX_CAUSES) mistakes; add them to its causes";
    }
    for (const Cause *cause = literal->causes; cause < literal->causes + literal->cause_count;
         cause++) {
        *place = cause->id ? cause->id : "a cause with no id";
        if (!is_name(cause->id, LOWER_CASE DIGITS "-", LONGEST_CAUSE_ID) ||
            !is_one_line(cause->summary)) {
            return "a cause needs a short id of lower-case words with hyphens, and a summary of "
                   "one "
                   "line with no quote or backslash";
        }
        for (const Cause *other = literal->causes; other < cause; other++) {
            if (strcmp(other->id, cause->id) == 0) {
                return "causes need different ids";
            }
        }
    }
    return NULL;
}

static const char *broken_by_tests(const TestSet *set) {
    if (!set || !set->generate || !set->check_group || set->time_limit_ms < 1 ||
        set->memory_limit_mib < 1) {
        return "a problem needs a test set, with its limits, generate and check_group";
    }
    for (LanguageId language = 0; language < LANGUAGES; language++) {
        if (set->allowances[language].time_ms < set->time_limit_ms ||
            set->allowances[language].memory_mib < set->memory_limit_mib) {
            return "a test set needs an allowance for each language, no lower than its limits";
        }
    }
    int next = 1;
    for (const TestGroup *group = set->groups; group < set->groups + set->group_count; group++) {
        if (!is_name(group->name, LOWER_CASE, MAX_NAME) || !is_one_line(group->summary) ||
            group_named(set, group->name) != group) {
            return "a group needs a lower-case word of its own, and a summary of one line with no "
                   "quote or backslash";
        }
        next = group->first == next && group->last >= next ? group->last + 1 : -1;
    }
    return next == TEST_COUNT + 1 ? NULL : "the groups must take tests 1 to 20 in order";
}

static const char *broken_by_problem(const Problem *problem) {
    static const char *const routes[] = {"health", "metrics", "problems"};
    if (!is_name(problem->name, LOWER_CASE, MAX_NAME)) {
        return "a problem's name is 1 to " IN_WORDS(MAX_NAME) " (MAX_NAME) lower-case letters";
    }
    bool taken = problem_named(problem->name) && problem_named(problem->name) != problem;
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        taken |= strcmp(problem->name, routes[i]) == 0;
    }
    if (taken) {
        return "a problem's name must differ from the other problems' and the service's routes";
    }
    if (problem->separator != ' ' && problem->separator != '\n') {
        return "the separator is a space or a line break";
    }
    bool complete = problem->summary && problem->samples[0] && problem->output_bytes &&
                    problem->start && problem->next && problem->answer_length && problem->subject &&
                    problem->explain && problem->generate;
    return complete ? NULL
                    : "a problem needs a summary, a sample, output_bytes and all of its functions";
}

bool problem_keeps_rules(const Problem *problem, Fault *fault) {
    const char *place = "its definition";
    const char *rule = broken_by_problem(problem);
    rule = rule ? rule : broken_by_tests(problem->tests);
    rule = rule ? rule : broken_by_causes(problem->literal, &place);
    if (!rule) {
        place = "its table";
        rule = broken_by_table(&problem->shape, &place);
    }
    return !rule || fault_set(fault, FAULT_BROKEN_RULE, "the problem %s breaks a rule at %s: %s",
                              problem->name ? problem->name : "with no name", place, rule);
}
