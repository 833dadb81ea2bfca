#include "api/grading/suite_description.h"

#include <jansson.h>
#include <unistr.h>

#include "api/read/decoder.h"

static json_t *describe_group(const Group *group) {
    json_t *tests = json_array();
    for (int number = group->first; number <= group->last; number++) {
        tests = with_item(tests, json_integer(number));
    }
    return json_pack("{ss ss so so sb}", "name", group->name, "summary", group->summary, "tests",
                     tests, "points", describe_number(group->points), "rulings", group->rulings);
}

static json_t *describe_scoring(const TestSuite *suite) {
    json_t *groups = json_array();
    for (size_t i = 0; i < suite->plan.group_count; i++) {
        groups = with_item(groups, describe_group(&suite->plan.groups[i]));
    }
    json_t *languages = json_array();
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        if (takes_language(suite, id)) {
            languages = with_item(languages,
                                  json_pack("{ss si si}", "name", language_names[id],
                                            "time_limit_ms", suite->allowances[id].time_ms,
                                            "memory_limit_mib", suite->allowances[id].memory_mib));
        }
    }
    return json_pack("{so si si so so}", "points", describe_number(suite->plan.points),
                     "time_limit_ms", suite->other_allowance.time_ms, "memory_limit_mib",
                     suite->other_allowance.memory_mib, "groups", groups, "languages", languages);
}

Stream *scoring_stream(const TestSuite *suite, Format format, Memory *memory, Fault *fault) {
    const TestPlan *plan = &suite->plan;
    if (format == FORMAT_JSON) {
        return document_stream(describe_scoring(suite), memory, fault);
    }
    Buffer *buffer = buffer_create(memory, fault);
    if (!buffer) {
        return NULL;
    }
    buffer_print(buffer, "%d test%s, %g points. Time limit %g s, memory limit %d MiB.\n\n",
                 plan->scored_count, plan->scored_count == 1 ? "" : "s", plan->points,
                 suite->other_allowance.time_ms / 1000.0, suite->other_allowance.memory_mib);
    buffer_print(buffer, "%-10s %-6s %6s  %s\n", "group", "tests", "points", "limits");
    for (const Group *group = plan->groups; group < plan->groups + plan->group_count; group++) {
        buffer_print(buffer, "%-10s %2d-%-3d %6g  %s\n", group->name, group->first, group->last,
                     group->points, group->summary);
    }
    buffer_print(buffer, "\nWhen solverd runs a program, its language sets the limits:\n\n");
    for (LanguageId id = 0; id < LANGUAGES; id++) {
        if (takes_language(suite, id)) {
            buffer_print(buffer, "%-10s %4g s %5d MiB\n", language_names[id],
                         suite->allowances[id].time_ms / 1000.0, suite->allowances[id].memory_mib);
        }
    }
    return buffer_stream(buffer);
}

/* `stream` is NULL if there is a fault. The text is gathered in `scratch`, and kept in `memory`. */
static bool show(Stream *stream, Memory *scratch, Memory *memory, Bytes *shown, Fault *fault) {
    enum { LONGEST_SHOWN = 16 * 1024 };
    char *room = stream ? memory_take(scratch, LONGEST_SHOWN + 1, 1, fault) : NULL;
    Bytes text = {room, 0};
    while (room && !stream->done && text.size <= LONGEST_SHOWN) {
        Bytes piece = bytes_first(stream->next(stream), LONGEST_SHOWN + 1 - text.size);
        memcpy(room + text.size, piece.data, piece.size);
        text.size += piece.size;
    }
    if (!room || fault->kind != FAULT_NONE) {
        return false;
    }
    Printable start;
    if (text.size > LONGEST_SHOWN || !is_text(text) ||
        u8_check((const uint8_t *)text.data, text.size)) {
        start = printable(text);
        strcat(start.text, text.size > EXCERPT_SIZE ? "\n...\n" : ""); /* NOLINT: it has room */
        text = bytes_of(start.text);
    }
    char *copy = memory_take(memory, text.size + 1, 1, fault);
    *shown = (Bytes){copy ? memcpy(copy, text.data, text.size) : NULL, text.size};
    return copy != NULL;
}

bool show_public_test(const TestSuite *suite, int number, Memory *memory, Bytes *input,
                      Bytes *answer, Fault *fault) {
    Memory scratch = {0};
    TestCase *test = suite->open_test(suite, number, &scratch, fault);
    bool shown = test && show(test->input(test, fault), &scratch, memory, input, fault) &&
                 show(test->answer(test, fault), &scratch, memory, answer, fault);
    memory_release(&scratch);
    return shown;
}

static void write_test(Buffer *text, const char *name, Bytes input, Bytes answer) {
    buffer_print(text, "Input %s:\n", name);
    buffer_add(text, input);
    buffer_print(text, "\nAnswer %s:\n", name);
    buffer_add(text, answer);
    buffer_print(text, "\n");
}

Stream *practice_stream(const TestSuite *suite, Format format, Memory *memory, Fault *fault) {
    const TestPlan *plan = &suite->plan;
    Buffer *text = format == FORMAT_TEXT ? buffer_create(memory, fault) : NULL;
    json_t *tests = format == FORMAT_JSON ? json_array() : NULL;
    bool going = true;
    for (int number = plan->scored_count + 1; number <= last_test(plan) && going; number++) {
        Memory scratch = {0};
        TestName name = test_name(plan, number);
        Bytes input;
        Bytes answer;
        going = show_public_test(suite, number, &scratch, &input, &answer, fault);
        if (going && text) {
            write_test(text, name.text, input, answer);
        } else if (going) {
            tests =
                with_item(tests, json_pack("{ss ss% ss%}", "name", name.text, "input", input.data,
                                           input.size, "answer", answer.data, answer.size));
        }
        memory_release(&scratch);
    }
    Stream *stream =
        format == FORMAT_JSON ? document_stream(tests, memory, fault) : buffer_stream(text);
    return going ? stream : NULL;
}
