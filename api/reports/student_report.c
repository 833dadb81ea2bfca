#include "api/reports/student_report.h"

#include <argz.h>
#include <jansson.h>

#include "api/base/message.h"
#include "api/base/quote.h"

const char *const verdict_names[VERDICTS] = {"missing",      "accepted",      "wrong_answer",
                                             "bad_format",   "time_limit",    "memory_limit",
                                             "output_limit", "runtime_error", "compile_error"};

const char *const report_names[AUDIENCES] = {"full", "student", "gradescope", "prairielearn"};

bool report_parse(const char *text, Audience *audience, Fault *fault) {
    if (!text) {
        return true;
    }
    for (Audience known = 0; known < AUDIENCES; known++) {
        if (strcmp(text, report_names[known]) == 0) {
            *audience = known;
            return true;
        }
    }
    return fault_set(fault, FAULT_BAD_PARAMETER,
                     "report is %s; it must be full, student, gradescope or prairielearn",
                     quote(bytes_of(text)).text);
}

static int count_verdicts(const StudentReport *report, int first, int last, Verdict verdict) {
    int count = 0;
    for (int number = first; number <= last; number++) {
        count += report->tests[number].verdict == verdict;
    }
    return count;
}

/* The public tests come first, as they do in a contest. A public test without an output does not
 * count as failed. */
int first_failed_test(const StudentReport *report) {
    const TestPlan *plan = report->plan;
    for (int number = plan->scored_count + 1; number <= last_test(plan); number++) {
        Verdict verdict = report->tests[number].verdict;
        if (plan->public_tests_count && verdict != VERDICT_ACCEPTED && verdict != VERDICT_MISSING) {
            return number;
        }
    }
    for (int number = 1; number <= plan->scored_count; number++) {
        if (report->tests[number].verdict != VERDICT_ACCEPTED) {
            return number;
        }
    }
    return 0;
}

Verdict overall_verdict(const StudentReport *report) {
    int number = first_failed_test(report);
    return number ? report->tests[number].verdict : VERDICT_ACCEPTED;
}

bool passed_every_test(const StudentReport *report) {
    return first_failed_test(report) == 0;
}

static void write_tests_like(Buffer *text, const StudentReport *report, int first, int last) {
    enum { MOST_LISTED = 20 };
    Verdict verdict = report->tests[first].verdict;
    int count = count_verdicts(report, first, last, verdict);
    if (verdict == VERDICT_MISSING && report->tests[first].skipped) {
        buffer_print(text, "%d test%s skipped after a failure", count, count == 1 ? "" : "s");
        return;
    }
    for (const char *letter = verdict_names[verdict]; *letter; letter++) {
        buffer_add(text, (Bytes){*letter == '_' ? " " : letter, 1});
    }
    for (int number = first, listed = 0; number <= last && listed < MOST_LISTED; number++) {
        if (report->tests[number].verdict == verdict) {
            buffer_print(text, "%s %d%s", listed++ ? "," : " in test", number,
                         report->tests[number].skipped ? " (skipped)" : "");
        }
    }
    if (count > MOST_LISTED) {
        buffer_print(text, " and %d more", count - MOST_LISTED);
    }
}

/* Writes a list such as "wrong answer in test 4, 5; time limit in test 7". */
static void write_failed_tests(Buffer *text, const StudentReport *report, const Group *group) {
    bool written[VERDICTS] = {[VERDICT_ACCEPTED] = true};
    const char *separator = "   ";
    for (int first = group->first; first <= group->last; first++) {
        Verdict verdict = report->tests[first].verdict;
        if (written[verdict]) {
            continue;
        }
        written[verdict] = true;
        buffer_print(text, "%s", separator);
        separator = "; ";
        write_tests_like(text, report, first, group->last);
    }
}

/* What the report says when it has no hint to give. */
static const char *remark_without_hints(const StudentReport *report) {
    const TestPlan *plan = report->plan;
    if (passed_every_test(report)) {
        return "Every test passed.";
    }
    if (plan->public_count == 0) {
        return "This problem has no practice input that could show what is wrong.";
    }
    if (count_verdicts(report, plan->scored_count + 1, last_test(plan), VERDICT_MISSING) ==
        plan->public_count) {
        return "Hints need the outputs for the practice inputs too.";
    }
    return report->example.number
               ? "The outputs fit no mistake that we know, but here is a small input to work "
                 "through."
               : "No practice input shows what is wrong. Look at what the groups that lost points "
                 "allow: larger values, longer lists and rare cases.";
}

void write_similar_test(Buffer *text, const StudentReport *report) {
    const SimilarTest *similar = &report->similar_test;
    if (!similar->number) {
        return;
    }
    if (report->plan->has_no_secret) {
        buffer_print(text, "\nThe program fails test %d", similar->number);
    } else {
        buffer_print(text, "\nPublic test %d is like scored test %d%s", similar->number,
                     similar->number,
                     similar->is_confirmed ? ", and the program fails it too" : "");
    }
    buffer_print(text, ". Either of these gives its input:\n    %s\n    GET %s\n", similar->command,
                 similar->path);
}

static void write_results(Buffer *text, const StudentReport *report) {
    const TestPlan *plan = report->plan;
    buffer_print(text, "\n");
    for (const Group *group = plan->groups; group < plan->groups + plan->group_count; group++) {
        buffer_print(text, "  %-8s %3g of %g", group->name,
                     report->group_scores[group - plan->groups], group->points);
        write_failed_tests(text, report, group);
        buffer_print(text, "\n");
    }
    int failed = first_failed_test(report);
    if (failed && is_public(plan, failed)) {
        buffer_print(text, "\nThe program fails practice input %s, which it must pass.\n",
                     test_name(plan, failed).text);
    }
    if (!failed || report->hints.count == 0) {
        buffer_print(text, "\n%s\n", remark_without_hints(report));
    }
    write_hints(text, &report->hints);
    write_example(text, plan, &report->example);
    write_similar_test(text, report);
}

static void write_paths(Buffer *text, const char *title, Bytes paths) {
    for (const char *path = NULL; (path = argz_next(paths.data, paths.size, path));) {
        buffer_print(text, "%s%s", path == paths.data ? title : ", ", path);
    }
    buffer_print(text, "%s", paths.size > 0 ? "\n" : "");
}

void write_files(Buffer *text, const StudentReport *report) {
    write_paths(text, "Files: ", report->files);
    write_paths(text, "Other programs, which were not graded: ", report->passed_over);
}

static json_t *describe_paths(Bytes paths) {
    json_t *list = json_array();
    for (const char *path = NULL; (path = argz_next(paths.data, paths.size, path));) {
        list = with_item(list, json_string(path));
    }
    return list;
}

static json_t *describe_files(const StudentReport *report) {
    if (report->files.size == 0) {
        return json_object();
    }
    return json_pack("{so so}", "files", describe_paths(report->files), "passed_over",
                     describe_paths(report->passed_over));
}

static Stream *text_stream(const StudentReport *report, Memory *memory, Fault *fault) {
    Buffer *text = buffer_create(memory, fault);
    if (!text) {
        return NULL;
    }
    buffer_print(text, "Score: %g of %g for %s\n", report->score, report->plan->points,
                 report->plan->problem);
    if (report->plan->has_no_secret) {
        buffer_print(text, "This is a try on public tests. The mark comes from other tests.\n");
    }
    write_files(text, report);
    if (report->refusal) {
        write_block(text, "There is no program to grade",
                    bytes_of(printable(bytes_of(report->refusal)).text));
    } else if (report->compiler_output) {
        write_block(text, "The program does not compile. The compiler said",
                    bytes_of(excerpt_first_lines(report->compiler_output, SIZE_MAX).text));
    } else {
        write_results(text, report);
    }
    return buffer_stream(text);
}

json_t *describe_score(const StudentReport *report) {
    const TestPlan *plan = report->plan;
    json_t *groups = json_array();
    for (const Group *group = plan->groups; group < plan->groups + plan->group_count; group++) {
        groups =
            with_item(groups, json_pack("{ss so so}", "name", group->name, "score",
                                        describe_number(report->group_scores[group - plan->groups]),
                                        "points", describe_number(group->points)));
    }
    return json_pack("{so so ss so* so}", "score", describe_number(report->score), "points",
                     describe_number(plan->points), "verdict",
                     verdict_names[overall_verdict(report)], "on_public_tests",
                     plan->has_no_secret ? json_true() : NULL, "groups", groups);
}

json_t *describe_test(const StudentReport *report, int number) {
    json_t *document = json_pack("{si ss so ss}", "test", number, "group",
                                 group_containing(report->plan, number)->name, "score",
                                 describe_number(report->tests[number].score), "verdict",
                                 verdict_names[report->tests[number].verdict]);
    return report->tests[number].skipped ? with_boolean(document, "skipped", true) : document;
}

json_t *describe_source(const char *language, const Excerpt *compiler_output) {
    json_t *document = json_pack("{ss*}", "language", language);
    if (!compiler_output) {
        return document;
    }
    return with_text(document, "compiler_output",
                     excerpt_first_lines(compiler_output, SIZE_MAX).text);
}

static json_t *describe_test_for_web_grader(const StudentReport *report, int number,
                                            Audience audience) {
    const Group *group = group_containing(report->plan, number);
    TestVerdict test = report->tests[number];
    Message name = message("Test %d (%s)", number, group->name);
    Message verdict =
        message("%s%s", verdict_names[test.verdict], test.skipped ? " (skipped)" : "");
    json_t *score = describe_number(report->tests[number].score);
    json_t *points =
        describe_number(test.score > points_per_test(group) ? test.score : points_per_test(group));
    if (audience == FOR_PRAIRIELEARN) {
        return json_pack("{ss so so ss}", "name", name.text, "points", score, "max_points", points,
                         "message", verdict.text);
    }
    return json_pack("{ss so so ss ss}", "name", name.text, "score", score, "max_score", points,
                     "status", test.verdict == VERDICT_ACCEPTED ? "passed" : "failed", "output",
                     verdict.text);
}

static json_t *describe_tests(const StudentReport *report, Audience audience) {
    json_t *tests = json_array();
    for (int number = 1; number <= report->plan->scored_count; number++) {
        tests = with_item(tests, audience == FOR_STUDENT
                                     ? describe_test(report, number)
                                     : describe_test_for_web_grader(report, number, audience));
    }
    return tests;
}

json_t *with_advice(json_t *document, const StudentReport *report) {
    const SimilarTest *similar = &report->similar_test;
    document = with_members(document, describe_source(report->language, report->compiler_output));
    document = with_members(with_place(document, report->error_place), describe_files(report));
    document = with_example(with_hints(document, &report->hints), report->plan, &report->example);
    if (!similar->number) {
        return document;
    }
    return with_member(document, "public_test",
                       json_pack("{si sb ss ss}", "test", similar->number, "confirmed",
                                 similar->is_confirmed, "command", similar->command, "path",
                                 similar->path));
}

static json_t *describe_for_student(const StudentReport *report) {
    return with_advice(
        with_member(describe_score(report), "tests", describe_tests(report, FOR_STUDENT)), report);
}

/* Gradescope shows `output` as HTML unless it is told otherwise. What solverd printed on standard
 * error is for the teacher, so the script's own output stays hidden. */
static json_t *describe_for_gradescope(const StudentReport *report, json_t *text) {
    return json_pack("{so so ss ss ss ss so}", "score", describe_number(report->score), "output",
                     text, "output_format", "text", "test_output_format", "text",
                     "test_name_format", "text", "stdout_visibility", "hidden", "tests",
                     describe_tests(report, FOR_GRADESCOPE));
}

/* PrairieLearn escapes `output`, but takes `format_errors` as HTML, so that member holds only fixed
 * text. A submission that is not gradable costs the student no attempt. */
static json_t *describe_for_prairielearn(const StudentReport *report, json_t *text) {
    if (report->refusal || report->compiler_output) {
        return json_pack("{sb si s[s] so}", "gradable", false, "score", 0, "format_errors",
                         report->refusal ? "There is no program to grade."
                                         : "The program does not compile.",
                         "output", text);
    }
    return json_pack("{sb sf so so}", "gradable", true, "score",
                     report->score / report->plan->points, "output", text, "tests",
                     describe_tests(report, FOR_PRAIRIELEARN));
}

Stream *student_report_stream(const StudentReport *report, Audience audience, Format format,
                              Memory *memory, Fault *fault) {
    if (audience == FOR_STUDENT) {
        return format == FORMAT_TEXT ? text_stream(report, memory, fault)
                                     : document_stream(describe_for_student(report), memory, fault);
    }
    Bytes bytes;
    if (!stream_gather(text_stream(report, memory, fault), memory, &bytes, fault)) {
        return NULL;
    }
    json_t *text = json_stringn(bytes.data, bytes.size);
    return document_stream(audience == FOR_GRADESCOPE ? describe_for_gradescope(report, text)
                                                      : describe_for_prairielearn(report, text),
                           memory, fault);
}
