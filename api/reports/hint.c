#include "api/reports/hint.h"

#include <jansson.h>
#include <stdarg.h>

#include "api/base/message.h"

static size_t evidence_size(const Hints *hints) {
    return ((size_t)last_test(hints->plan) + 1) * sizeof(bool);
}

bool hints_start(Hints *hints, const TestPlan *plan, Memory *memory, Fault *fault) {
    *hints = (Hints){plan};
    bool *evidence = memory_take(memory, COUNT_OF(hints->list), evidence_size(hints), fault);
    for (size_t i = 0; evidence && i < COUNT_OF(hints->list); i++) {
        hints->list[i].evidence = evidence + i * evidence_size(hints);
    }
    return evidence != NULL;
}

Hint *hints_draft(Hints *hints) {
    Hint *draft = &hints->list[hints->count];
    bool *evidence = memset(draft->evidence, 0, evidence_size(hints));
    *draft = (Hint){.evidence = evidence};
    return draft;
}

bool hints_keep(Hints *hints, const char *id, const char *kind, const char *summary_format, ...) {
    Hint *draft = &hints->list[hints->count];
    if (hints->count == MAX_HINTS || !memchr(draft->evidence, true, evidence_size(hints))) {
        return false;
    }
    draft->id = id;
    draft->kind = kind;
    va_list arguments;
    va_start(arguments, summary_format);
    vsnprintf(draft->summary, sizeof draft->summary, summary_format, arguments);
    va_end(arguments);
    hints->count++;
    return true;
}

void hint_add_alternative(Hint *hint, const char *id) {
    if (hint->alternative_count < MAX_ALTERNATIVES) {
        hint->alternatives[hint->alternative_count++] = id;
    }
}

/* Evidence is listed with the public tests first, since a student can look at those tests. This
 * returns the number of the test at a place in that order, counted from 0. */
static int listed_test(const TestPlan *plan, int place) {
    return (plan->scored_count + place) % last_test(plan) + 1;
}

/* A page cannot look the line up itself, since the source may lie in a zip or be in another
 * encoding. */
static json_t *describe_source_lines(SourcePlace place) {
    enum { LINES_AROUND = 3, LONGEST_LINE = 300 };
    int first = place.line > LINES_AROUND ? place.line - LINES_AROUND : 1;
    json_t *lines = json_array();
    Bytes rest = place.source;
    for (int number = 1; rest.size > 0 && number - LINES_AROUND <= place.line; number++) {
        Bytes line = bytes_take_line(&rest);
        line.size -= line.size > 0 && line.data[line.size - 1] == '\r';
        if (number >= first) {
            lines = with_item(lines, json_string(printable(bytes_first(line, LONGEST_LINE)).text));
        }
    }
    return json_pack("{si so}", "first", first, "lines", lines);
}

json_t *with_place(json_t *document, SourcePlace place) {
    if (!place.line) {
        return document;
    }
    document = with_integer(with_text(document, "file", place.file), "line", place.line);
    return with_member(document, "source_lines", describe_source_lines(place));
}

static json_t *describe_hint(const TestPlan *plan, const Hint *hint) {
    json_t *evidence = json_array();
    for (int place = 0; place < last_test(plan); place++) {
        int number = listed_test(plan, place);
        if (hint->evidence[number]) {
            evidence = with_item(evidence, json_string(test_name(plan, number).text));
        }
    }
    json_t *document = json_pack("{ss ss ss so}", "id", hint->id, "kind", hint->kind, "summary",
                                 hint->summary, "evidence", evidence);
    document = with_place(document, hint->place);
    if (hint->alternative_count == 0) {
        return document;
    }
    json_t *alternatives = json_array();
    for (size_t i = 0; i < hint->alternative_count; i++) {
        alternatives = with_item(alternatives, json_string(hint->alternatives[i]));
    }
    return with_member(document, "or", alternatives);
}

json_t *with_hints(json_t *document, const Hints *hints) {
    json_t *list = json_array();
    for (size_t i = 0; i < hints->count; i++) {
        list = with_item(list, describe_hint(hints->plan, &hints->list[i]));
    }
    return with_member(document, "hints", list);
}

Printable show_errors(const Excerpt *errors) {
    return errors ? excerpt_both_ends(errors, 12, 8) : (Printable){""};
}

enum { FIRST_OUTPUT_LINES = 20, LAST_OUTPUT_LINES = 10 };

static Printable show_output(const Excerpt *output) {
    return output ? excerpt_both_ends(output, FIRST_OUTPUT_LINES, LAST_OUTPUT_LINES)
                  : (Printable){""};
}

json_t *with_example(json_t *document, const TestPlan *plan, const Example *example) {
    if (!example->number) {
        return document;
    }
    Printable errors = show_errors(example->errors);
    const char *failure = is_failed_run(example->verdict) ? verdict_names[example->verdict] : NULL;
    bool is_cut = example->output &&
                  !excerpt_is_whole(example->output, FIRST_OUTPUT_LINES + LAST_OUTPUT_LINES);
    return with_member(
        document, "example",
        json_pack("{ss ss% ss% ss so* ss* ss* ss*}", "name", test_name(plan, example->number).text,
                  "input", example->input.data, example->input.size, "answer", example->answer.data,
                  example->answer.size, "output", show_output(example->output).text,
                  "output_is_cut", is_cut ? json_true() : NULL, "failure", failure, "errors",
                  errors.text[0] ? errors.text : NULL, "message", example->message));
}

static void write_evidence(Buffer *text, const TestPlan *plan, const Hint *hint) {
    enum { MOST_NAMED = 5 };
    int count = 0;
    for (int place = 0; place < last_test(plan); place++) {
        int number = listed_test(plan, place);
        if (hint->evidence[number] && ++count <= MOST_NAMED) {
            buffer_print(text, "%s%s%s", count == 1 ? "; seen in " : ", ",
                         is_public(plan, number) ? "" : "test ", test_name(plan, number).text);
        }
    }
    if (count > MOST_NAMED) {
        buffer_print(text, " and %d more", count - MOST_NAMED);
    }
}

void write_hints(Buffer *text, const Hints *hints) {
    for (const Hint *hint = hints->list; hint < hints->list + hints->count; hint++) {
        buffer_print(text, "%s  - ", hint == hints->list ? "\nWhat seems wrong:\n" : "");
        buffer_add(text, bytes_of(hint->summary));
        buffer_print(text, "\n    (%s", hint->id);
        for (size_t i = 0; i < hint->alternative_count; i++) {
            buffer_print(text, ", or %s", hint->alternatives[i]);
        }
        write_evidence(text, hints->plan, hint);
        buffer_print(text, ")\n");
    }
}

void write_block(Buffer *text, const char *title, Bytes lines) {
    buffer_print(text, "\n%s:\n", title);
    for (Bytes rest = lines.size > 0 ? lines : bytes_of("(nothing)"); rest.size > 0;) {
        buffer_print(text, "    ");
        buffer_add(text, bytes_take_line(&rest));
        buffer_print(text, "\n");
    }
}

void write_example(Buffer *text, const TestPlan *plan, const Example *example) {
    if (!example->number) {
        return;
    }
    write_block(text, message("Try practice input %s", test_name(plan, example->number).text).text,
                example->input);
    write_block(text, plan->has_many_answers ? "One right output is" : "The right output is",
                example->answer);
    Message title = is_failed_run(example->verdict)
                        ? message("The program ended with the verdict %s, and printed",
                                  verdict_names[example->verdict])
                        : message("The program printed");
    write_block(text, title.text, bytes_of(show_output(example->output).text));
    if (example->message) {
        write_block(text, "The problem's checker said", bytes_of(example->message));
    }
    if (example->errors && example->errors->total > 0) {
        write_block(text, "On standard error it printed",
                    bytes_of(show_errors(example->errors).text));
    }
}
