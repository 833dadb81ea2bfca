#include "api/reports/hint.h"

#include <jansson.h>

#include "api/base/message.h"

/* The practice inputs come first, since a student can look at those. */
static int take_next(NumberSet *set) {
    int number = set_lowest(*set & ~SCORED_TESTS ? *set & ~SCORED_TESTS : *set);
    *set -= set_of(number);
    return number;
}

static json_t *describe_hint(const Hint *hint) {
    json_t *evidence = json_array();
    for (NumberSet rest = hint->evidence; rest;) {
        evidence = with_item(evidence, json_string(test_name(take_next(&rest)).text));
    }
    json_t *document = json_pack("{ss ss ss so}", "id", hint->id, "kind", hint->kind, "summary",
                                 hint->summary, "evidence", evidence);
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
        list = with_item(list, describe_hint(&hints->list[i]));
    }
    return with_member(document, "hints", list);
}

json_t *with_example(json_t *document, const Example *example) {
    if (!example->number) {
        return document;
    }
    return with_member(document, "example",
                       json_pack("{ss ss% ss ss ss* ss*}", "name", test_name(example->number).text,
                                 "input", example->input.data, example->input.size, "answer",
                                 example->answer, "output", example->output.text, "failure",
                                 example->failure, "errors",
                                 example->errors.text[0] ? example->errors.text : NULL));
}

static void write_evidence(Buffer *text, NumberSet rest) {
    enum { MOST_NAMED = 5 };
    Message names = {0};
    for (int count = 0; rest && count < MOST_NAMED; count++) {
        int number = take_next(&rest);
        Message name;
        message_set(&name, "%s%s", is_practice(number) ? "" : "test ", test_name(number).text);
        message_list(&names, name.text);
    }
    buffer_print(text, "; seen in %s", names.text);
    if (rest) {
        buffer_print(text, " and %d more", set_size(rest));
    }
}

void write_hints(Buffer *text, const Hints *hints) {
    for (const Hint *hint = hints->list; hint < hints->list + hints->count; hint++) {
        buffer_print(text, "%s  - %s\n    (%s", hint == hints->list ? "\nWhat seems wrong:\n" : "",
                     hint->summary, hint->id);
        for (size_t i = 0; i < hint->alternative_count; i++) {
            buffer_print(text, ", or %s", hint->alternatives[i]);
        }
        write_evidence(text, hint->evidence);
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

void write_example(Buffer *text, const Example *example) {
    if (!example->number) {
        return;
    }
    Message title;
    message_set(&title, "Try practice input %s", test_name(example->number).text);
    write_block(text, title.text, example->input);
    write_block(text, "The right output is", bytes_of(example->answer));
    message_set(&title, "The program ended with the verdict %s, and printed",
                example->failure ? example->failure : "");
    write_block(text, example->failure ? title.text : "The program printed",
                bytes_of(example->output.text));
    if (example->errors.text[0]) {
        write_block(text, "On standard error it printed", bytes_of(example->errors.text));
    }
}
