#include "api/grading/full_report.h"

#include <jansson.h>

#include "api/grading/full_report_text.h"

json_t *describe_judgement(const Judgement *judgement) {
    static const char *const reasons[] = {[REASON_NONE] = NULL,
                                          [REASON_WRONG_VALUE] = "wrong_value",
                                          [REASON_TOO_FEW] = "too_few",
                                          [REASON_TOO_MANY] = "too_many",
                                          [REASON_NOT_AN_INTEGER] = "not_an_integer"};
    json_t *document =
        json_pack("{ss ss ss*}", "verdict", verdict_names[judgement->verdict], "message",
                  judgement->message, "reason", reasons[judgement->reason]);
    if (judgement->reason != REASON_WRONG_VALUE) {
        return document;
    }
    return with_members(document,
                        json_pack("{sI sI sI ss}", "index", (json_int_t)judgement->right_values,
                                  "expected", (json_int_t)judgement->expected, "found",
                                  (json_int_t)judgement->found, "subject", judgement->subject));
}

static json_t *describe_cause(const ExactCause *cause) {
    json_t *document = json_pack("{ss ss ss+}", "id", cause->id, "kind", cause->kind, "summary",
                                 SUMMARY_START, cause->summary);
    if (cause->test > 0) {
        document = with_integer(document, "test", cause->test);
    }
    return cause->minute < 0 ? document : with_integer(document, "minute", cause->minute);
}

json_t *describe_causes(const ExactCauses *causes) {
    json_t *list = json_array();
    for (size_t i = 0; i < causes->count; i++) {
        list = with_item(list, describe_cause(&causes->list[i]));
    }
    return json_pack("{so sb}", "causes", list, "too_large_for_some_causes", causes->too_large);
}

Stream *judgement_stream(const Judgement *judgement, const ExactCauses *causes, Format format,
                         Memory *memory, Fault *fault) {
    if (format == FORMAT_TEXT) {
        Buffer *text = buffer_create(memory, fault);
        if (text) {
            write_judgement(text, judgement, causes);
        }
        return buffer_stream(text);
    }
    json_t *document = describe_judgement(judgement);
    if (causes) {
        document = with_integer(document, "right_values", (int64_t)judgement->right_values);
        document = with_members(document, describe_causes(causes));
    }
    return document_stream(document, memory, fault);
}

static json_t *describe_test_in_full(const Grade *grade, int number) {
    const TestDetails *details = grade->details[number];
    Verdict verdict = grade->report.tests[number].verdict;
    json_t *document = describe_test(&grade->report, number);
    if (grade->suite->test_files) {
        document = with_text(document, "name", grade->suite->test_files[number]);
    }
    document = is_judged_output(verdict)
                   ? with_members(document, describe_judgement(&details->judgement))
                   : with_text(document, "message", grade_message(grade, number).text);
    if (!details || !details->run) {
        return document;
    }
    document = with_integer(document, "cpu_ms", details->run->cpu_time / MILLISECOND);
    document = with_integer(document, "memory_kib", (int64_t)(details->run->memory / 1024));
    if (verdict != VERDICT_ACCEPTED) {
        document = with_text(document, "errors", show_errors(&details->run->errors).text);
    }
    return document;
}

static json_t *describe_grade(const Grade *grade) {
    const StudentReport *report = &grade->report;
    json_t *tests = json_array();
    for (int number = 1; number <= report->plan->scored_count; number++) {
        tests = with_item(tests, describe_test_in_full(grade, number));
    }
    json_t *document = with_text(describe_score(report), "notice", FULL_REPORT_NOTICE);
    document = with_member(document, "tests", tests);
    if (grade->suite->seed_label) {
        document = with_text(document, "seed", grade->suite->seed_label);
    }
    if (grade->time_factor > 0) {
        document = with_member(document, "time_factor", describe_number(grade->time_factor));
    }
    return with_advice(with_members(document, describe_causes(&grade->causes)), report);
}

Stream *report_stream(const Grade *grade, Format format) {
    if (grade->audience != FOR_TEACHER) {
        return student_report_stream(&grade->report, grade->audience, format, grade->memory,
                                     grade->fault);
    }
    if (format == FORMAT_JSON) {
        return document_stream(describe_grade(grade), grade->memory, grade->fault);
    }
    Buffer *text = buffer_create(grade->memory, grade->fault);
    if (text) {
        write_full_report(text, grade);
    }
    return buffer_stream(text);
}
