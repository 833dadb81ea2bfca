#include "api/write/scoring.h"

#include <jansson.h>

#include "api/base/buffer.h"
#include "api/write/document.h"

static json_t *describe_group(const TestGroup *group) {
    json_t *tests = json_array();
    for (int number = group->first; number <= group->last; number++) {
        tests = with_item(tests, json_integer(number));
    }
    return json_pack("{ss ss so si sb}", "name", group->name, "summary", group->summary, "tests",
                     tests, "points", group_points(group), "rulings", group->rulings);
}

static json_t *describe_scoring(const TestSet *set) {
    json_t *groups = json_array();
    for (size_t i = 0; i < set->group_count; i++) {
        groups = with_item(groups, describe_group(&set->groups[i]));
    }
    json_t *languages = json_array();
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        languages =
            with_item(languages, json_pack("{ss si si}", "name", language_names[id],
                                           "time_limit_ms", set->allowances[id].time_ms,
                                           "memory_limit_mib", set->allowances[id].memory_mib));
    }
    return json_pack("{si si si so so}", "points", TEST_COUNT * TEST_POINTS, "time_limit_ms",
                     set->time_limit_ms, "memory_limit_mib", set->memory_limit_mib, "groups",
                     groups, "languages", languages);
}

Stream *scoring_stream(const Problem *problem, Format format, Memory *memory, Fault *fault) {
    const TestSet *set = problem->tests;
    if (format == FORMAT_JSON) {
        return document_stream(describe_scoring(set), memory, fault);
    }
    Buffer *buffer = buffer_create(memory, fault);
    if (!buffer) {
        return NULL;
    }
    buffer_print(buffer, "%d tests of %d points. Time limit %g s, memory limit %d MiB.\n\n",
                 TEST_COUNT, TEST_POINTS, set->time_limit_ms / 1000.0, set->memory_limit_mib);
    buffer_print(buffer, "%-10s %-6s %6s  %s\n", "group", "tests", "points", "limits");
    for (const TestGroup *group = set->groups; group < set->groups + set->group_count; group++) {
        buffer_print(buffer, "%-10s %2d-%-3d %6d  %s\n", group->name, group->first, group->last,
                     group_points(group), group->summary);
    }
    buffer_print(buffer, "\nWhen solverd runs a program, its language sets the limits:\n\n");
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        buffer_print(buffer, "%-10s %4g s %5d MiB\n", language_names[id],
                     set->allowances[id].time_ms / 1000.0, set->allowances[id].memory_mib);
    }
    return buffer_stream(buffer);
}
