#include "api/grading/replies.h"

#include <inttypes.h>
#include <jansson.h>

#include "api/grading/text_replies.h"
#include "api/read/parameters.h"

json_t *describe_verdict(const Verdict *verdict) {
    static const char *const reasons[] = {[FINDING_ACCEPTED] = NULL,
                                          [FINDING_WRONG_VALUE] = "wrong_value",
                                          [FINDING_TOO_FEW] = "too_few",
                                          [FINDING_TOO_MANY] = "too_many",
                                          [FINDING_NOT_AN_INTEGER] = "not_an_integer"};
    json_t *document = json_pack("{ss ss ss*}", "verdict", verdict_name(verdict), "message",
                                 verdict->message, "reason", reasons[verdict->finding]);
    if (verdict->finding != FINDING_WRONG_VALUE) {
        return document;
    }
    return with_members(document,
                        json_pack("{sI sI sI ss}", "index", (json_int_t)verdict->index, "expected",
                                  (json_int_t)verdict->expected, "found",
                                  (json_int_t)verdict->found, "subject", verdict->subject));
}

static json_t *describe_cause(const Cause *cause, const Suspect *suspect) {
    json_t *document = json_pack("{ss ss ss+}", "id", cause->id, "kind",
                                 cause->kind == CAUSE_RULING ? "ruling" : "mistake", "summary",
                                 SUMMARY_START, cause->summary);
    if (suspect->test > 0) {
        document = with_integer(document, "test", suspect->test);
    }
    return suspect->minute < 0 ? document : with_integer(document, "minute", suspect->minute);
}

json_t *describe_diagnosis(const Diagnosis *diagnosis) {
    json_t *causes = json_array();
    for (size_t i = 0; i < MAX_SUSPECTS; i++) {
        const Cause *cause = diagnosis_cause(diagnosis, i);
        if (cause) {
            causes = with_item(causes, describe_cause(cause, &diagnosis->suspects[i]));
        }
    }
    return json_pack("{so sb}", "causes", causes, "too_large_for_some_causes",
                     diagnosis_skipped_some(diagnosis));
}

static json_t *describe_diagnosed(const Verdict *verdict, const Diagnosis *diagnosis) {
    json_t *document =
        with_integer(describe_verdict(verdict), "right_values", (int64_t)verdict->index);
    return with_members(document, describe_diagnosis(diagnosis));
}

json_t *with_seed(json_t *document, uint64_t seed) {
    return with_member(document, "seed", json_sprintf("%" PRIu64, seed));
}

json_t *describe_source(const char *language, const Excerpt *compiler_output) {
    json_t *document = json_pack("{ss*}", "language", language);
    return compiler_output ? with_text(document, "compiler_output",
                                       excerpt_first_lines(compiler_output, SIZE_MAX).text)
                           : document;
}

static json_t *describe_test(const Grade *grade, int number) {
    const TestOutcome *result = &grade->results[number];
    json_t *document = json_pack("{si ss si}", "test", number, "group",
                                 group_of_test(grade->problem->tests, number)->name, "score",
                                 grade_score(grade, number, number));
    document = with_members(document, describe_verdict(&result->verdict));
    if (result->run) {
        document = with_integer(document, "cpu_ms", result->run->cpu_ms);
        document = with_integer(document, "memory_kib", result->run->memory_kib);
    }
    if (result->run && grade_score(grade, number, number) == 0) {
        document = with_text(document, "errors", run_errors(result->run).text);
    }
    return with_text(document, "verdict", result_verdict(result));
}

static json_t *describe_grade(const Grade *grade, const StudentReport *report) {
    json_t *tests = json_array();
    for (int number = 1; number <= TEST_COUNT; number++) {
        tests = with_item(tests, describe_test(grade, number));
    }
    json_t *document = with_member(describe_score(report), "tests", tests);
    document = grade->seed_is_secret ? with_text(document, "seed", COURSE_SEED)
                                     : with_seed(document, grade->seed);
    document = with_members(document, describe_source(grade->language, grade->compiler_output));
    document = with_members(document, describe_diagnosis(&grade->diagnosis));
    return with_example(with_hints(document, &grade->hints), &grade->hints.example);
}

Stream *verdict_stream(const Verdict *verdict, const Diagnosis *diagnosis, Format format,
                       Memory *memory, Fault *fault) {
    if (format == FORMAT_JSON) {
        return document_stream(diagnosis ? describe_diagnosed(verdict, diagnosis)
                                         : describe_verdict(verdict),
                               memory, fault);
    }
    Buffer *text = buffer_create(memory, fault);
    if (text) {
        write_verdict(text, verdict, diagnosis);
    }
    return buffer_stream(text);
}

Stream *grade_stream(const Grade *grade, Format format, Memory *memory, Fault *fault) {
    StudentReport report;
    grade_for_student(grade, &report);
    if (grade->audience != FOR_TEACHER) {
        return student_report_stream(&report, grade->audience, format, memory, fault);
    }
    if (format == FORMAT_JSON) {
        return document_stream(describe_grade(grade, &report), memory, fault);
    }
    Buffer *text = buffer_create(memory, fault);
    if (text) {
        write_grade(text, grade);
    }
    return buffer_stream(text);
}
