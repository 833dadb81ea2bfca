#include "api/reports/student_report.h"

#include <jansson.h>

#include "api/base/quote.h"

const char *const report_names[AUDIENCES] = {"full", "student", "gradescope", "prairielearn"};

bool report_parse(const char *text, Audience *audience, Fault *fault) {
    for (Audience known = 0; text && known < AUDIENCES; known++) {
        if (strcmp(text, report_names[known]) == 0) {
            *audience = known;
            return true;
        }
    }
    return !text || fault_set(fault, FAULT_BAD_PARAMETER,
                              "report is %s; it must be full, student, gradescope or prairielearn",
                              quote(bytes_of(text)).text);
}

static void write_words(Buffer *text, const char *verdict) {
    for (; *verdict; verdict++) {
        buffer_add(text, (Bytes){*verdict == '_' ? " " : verdict, 1});
    }
}

/* Such as "wrong answer: 4, 5; time limit: 7". */
static void write_failed_tests(Buffer *text, const StudentReport *report, const GroupMark *group) {
    NumberSet written = 0;
    for (int first = group->first; first <= group->last; first++) {
        const TestMark *test = &report->tests[first];
        if (test->score > 0 || written & set_of(first)) {
            continue;
        }
        buffer_print(text, written ? "; " : "   ");
        write_words(text, test->verdict);
        for (int number = first; number <= group->last; number++) {
            if (strcmp(report->tests[number].verdict, test->verdict) == 0) {
                buffer_print(text, "%s %d", number == first ? " in test" : ",", number);
                written |= set_of(number);
            }
        }
    }
}

static Stream *note_stream(const StudentReport *report, Memory *memory, Fault *fault) {
    Buffer *text = buffer_create(memory, fault);
    if (!text) {
        return NULL;
    }
    buffer_print(text, "Score: %d of %d for %s\n", report->score, report->points, report->problem);
    if (report->compile_error) {
        write_block(text, "The program does not compile. The compiler said",
                    bytes_of(report->compiler_output.text));
        return buffer_stream(text);
    }
    buffer_print(text, "\n");
    for (const GroupMark *group = report->groups; group < report->groups + report->group_count;
         group++) {
        buffer_print(text, "  %-8s %3d of %d", group->name, group->score, group->points);
        write_failed_tests(text, report, group);
        buffer_print(text, "\n");
    }
    if (report->score == report->points) {
        buffer_print(text, "\nEvery test passed.\n");
    } else if (report->hints.count == 0 && !report->practised) {
        buffer_print(text, "\nHints need the outputs for the practice inputs too.\n");
    } else if (report->hints.count == 0) {
        buffer_print(text,
                     report->hints.example.number
                         ? "\nThe outputs fit no mistake that we know, but here is a small input "
                           "to work through.\n"
                         : "\nNo practice input shows what is wrong. Look at what the groups that "
                           "lost points allow: larger values, longer lists and rare cases.\n");
    }
    write_hints(text, &report->hints);
    write_example(text, &report->hints.example);
    return buffer_stream(text);
}

json_t *describe_score(const StudentReport *report) {
    json_t *groups = json_array();
    for (const GroupMark *group = report->groups; group < report->groups + report->group_count;
         group++) {
        groups = with_item(groups, json_pack("{ss si si}", "name", group->name, "score",
                                             group->score, "points", group->points));
    }
    return json_pack("{si si so}", "score", report->score, "points", report->points, "groups",
                     groups);
}

/* The text report, as a JSON string. */
static json_t *describe_note(const StudentReport *report, Memory *memory, Fault *fault) {
    Bytes note;
    Stream *stream = note_stream(report, memory, fault);
    return stream && stream_gather(stream, memory, &note, fault)
               ? json_stringn(note.data, note.size)
               : NULL;
}

static json_t *describe_test(const TestMark *test, int number, Audience audience) {
    char name[64];
    snprintf(name, sizeof name, "Test %d (%s)", number, test->group);
    switch (audience) {
    case FOR_GRADESCOPE:
        return json_pack("{ss si si ss ss}", "name", name, "score", test->score, "max_score",
                         test->points, "status", test->score > 0 ? "passed" : "failed", "output",
                         test->verdict);
    case FOR_PRAIRIELEARN:
        return json_pack("{ss si si ss}", "name", name, "points", test->score, "max_points",
                         test->points, "message", test->verdict);
    default:
        return json_pack("{si ss si ss}", "test", number, "group", test->group, "score",
                         test->score, "verdict", test->verdict);
    }
}

static json_t *describe_tests(const StudentReport *report, Audience audience) {
    json_t *tests = json_array();
    for (int number = 1; number <= LAST_SCORED; number++) {
        tests = with_item(tests, describe_test(&report->tests[number], number, audience));
    }
    return tests;
}

static json_t *describe_for_student(const StudentReport *report) {
    json_t *document =
        with_members(describe_score(report),
                     json_pack("{so ss* ss*}", "tests", describe_tests(report, FOR_STUDENT),
                               "language", report->language, "compiler_output",
                               report->compile_error ? report->compiler_output.text : NULL));
    return with_example(with_hints(document, &report->hints), &report->hints.example);
}

/* Gradescope shows `output` as HTML unless it is told otherwise. What the grader itself printed
 * names the seed, so that stays hidden. */
static json_t *describe_for_gradescope(const StudentReport *report, json_t *note) {
    return json_pack("{si so ss ss ss ss so}", "score", report->score, "output", note,
                     "output_format", "text", "test_output_format", "text", "test_name_format",
                     "text", "stdout_visibility", "hidden", "tests",
                     describe_tests(report, FOR_GRADESCOPE));
}

/* PrairieLearn escapes `output`, but takes `format_errors` as HTML. A submission that is not
 * gradable costs no attempt. */
static json_t *describe_for_prairielearn(const StudentReport *report, json_t *note) {
    if (report->compile_error) {
        return json_pack("{sb si s[s] so}", "gradable", false, "score", 0, "format_errors",
                         "The program does not compile.", "output", note);
    }
    return json_pack("{sb sf so so}", "gradable", true, "score",
                     (double)report->score / report->points, "output", note, "tests",
                     describe_tests(report, FOR_PRAIRIELEARN));
}

Stream *student_report_stream(const StudentReport *report, Audience audience, Format format,
                              Memory *memory, Fault *fault) {
    if (audience == FOR_STUDENT) {
        return format == FORMAT_TEXT ? note_stream(report, memory, fault)
                                     : document_stream(describe_for_student(report), memory, fault);
    }
    json_t *note = describe_note(report, memory, fault);
    return document_stream(audience == FOR_GRADESCOPE ? describe_for_gradescope(report, note)
                                                      : describe_for_prairielearn(report, note),
                           memory, fault);
}
