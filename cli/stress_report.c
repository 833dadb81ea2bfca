#include "cli/stress_report.h"

#include <inttypes.h>
#include <stdio.h>

#include "api/base/quote.h"
#include "api/grading/replies.h"
#include "api/grading/text_replies.h"
#include "api/write/answer.h"
#include "api/write/document.h"
#include "api/write/instance.h"
#include "cli/arguments.h"
#include "cli/files.h"

enum { INPUT_LINES = 20, OUTPUT_LINES = 4, ERROR_LINES = 4, VALUES_AROUND = 3 };

/* All that the report takes from the solver. */
typedef struct {
    Excerpt input, answer;
    /* The right values just before the first difference, and from it on. */
    char before[VALUES_AROUND * 24], after[VALUES_AROUND * 24];
    size_t answer_length;
    Diagnosis diagnosis;
} Findings;

static void take_window(Findings *findings, const Job *job, size_t difference) {
    const int64_t *values = NULL;
    for (size_t count = 0; (count = job_next(job, &values)) > 0;) {
        for (size_t i = 0; i < count; i++) {
            size_t index = findings->answer_length++;
            if (index + VALUES_AROUND >= difference && index < difference + VALUES_AROUND) {
                char *text = index < difference ? findings->before : findings->after;
                snprintf(text + strlen(text), 24, "%" PRId64 " ", values[i]);
            }
        }
    }
}

static bool gather(Findings *findings, const Failure *failure, Memory *memory, Fault *fault) {
    const Attempt *attempt = &failure->attempt;
    Job job = {failure->problem, failure->instance, memory};
    Source *input = instance_source(job.problem, job.instance, FORMAT_TEXT, memory, fault);
    Source *answer = input && job_start(&job, LEVEL_CONTEST, fault)
                         ? answer_source(&job, FORMAT_TEXT, memory, fault)
                         : NULL;
    if (!answer) {
        return false;
    }
    excerpt_of_source(&findings->input, input);
    excerpt_of_source(&findings->answer, answer);
    if (attempt->trial.failure) {
        return true;
    }
    if (!job_restart(&job, fault)) {
        return false;
    }
    take_window(findings, &job, attempt->judged.verdict.index);
    findings->diagnosis = failure->diagnosis;
    return diagnosis_add(&findings->diagnosis, &job, &attempt->judged, 0, fault);
}

static void excerpt_print(const Excerpt *excerpt, size_t lines) {
    char text[EXCERPT_ESCAPED];
    size_t size = strlen(excerpt_escaped(excerpt, lines, text));
    printf("%s%s", text,
           size == 0                           ? "(nothing)\n"
           : !excerpt_is_whole(excerpt, lines) ? "...\n"
           : text[size - 1] == '\n'            ? ""
                                               : "\n");
}

static void print_window(const Findings *findings, const Judged *judged) {
    size_t difference = judged->verdict.index;
    const Remainder *remainder = &judged->remainder;
    Bytes found = {remainder->start, 0};
    for (size_t spaces = 0; found.size < remainder->start_size && spaces < VALUES_AROUND;) {
        spaces += found.data[found.size++] == ' ';
    }
    const char *lead = difference > VALUES_AROUND ? "... " : "";
    printf("\nAround value %zu:\n", difference + 1);
    printf("  expected  %s%s%s%s\n", lead, findings->before, findings->after,
           findings->answer_length > difference + VALUES_AROUND ? "..." : "(end)");
    printf("  found     %s%s%s%s\n", lead, findings->before, escape(found).text,
           found.size < remainder->start_size || found.size == sizeof remainder->start ? "..."
                                                                                       : "(end)");
    printf("%*s^\n", (int)(strlen("  found     ") + strlen(lead) + strlen(findings->before)), "");
}

static void print_origin(const Failure *failure) {
    const Trial *trial = &failure->attempt.trial;
    const Verdict *verdict = &failure->attempt.judged.verdict;
    if (trial->failure) {
        printf("%s\n", trial->message);
    } else {
        printf("%s: %s\n", verdict_name(verdict), verdict->message);
    }
    printf("Found with: solverd generate %s --profile %s --seed %" PRIu64 "\n",
           failure->problem->name, profile_names[failure->profile], failure->seed);
    printf("Shrunk from %zu records to %zu%s.\n", failure->records_at_first,
           shape_records(&failure->problem->shape, failure->instance),
           failure->out_of_time ? ", when --shrink-time ran out" : "");
}

static void print_report(const Failure *failure, const Findings *findings) {
    const Trial *trial = &failure->attempt.trial;
    print_origin(failure);
    printf("\nInput:\n");
    bool whole = excerpt_is_whole(&findings->input, INPUT_LINES);
    excerpt_print(&findings->input, whole ? INPUT_LINES : OUTPUT_LINES);
    if (!whole && failure->saved) {
        printf("The whole input is in %s.\n", escape(bytes_of(failure->saved)).text);
    } else if (!whole) {
        printf("To get the whole input, add --save FILE.\n");
    }
    if (excerpt_is_whole(&findings->answer, OUTPUT_LINES) &&
        excerpt_is_whole(&trial->output, OUTPUT_LINES)) {
        printf("\nExpected output:\n");
        excerpt_print(&findings->answer, OUTPUT_LINES);
        printf("\nThe program's output:\n");
        excerpt_print(&trial->output, OUTPUT_LINES);
    } else if (!trial->failure) {
        print_window(findings, &failure->attempt.judged);
    }
    if (trial->errors.total > 0) {
        printf("\nThe program's standard error:\n");
        excerpt_print(&trial->errors, ERROR_LINES);
    }
}

json_t *describe_runs(bool passed, uint64_t runs) {
    return with_integer(with_boolean(document_start(), "passed", passed), "runs", (int64_t)runs);
}

static json_t *describe_failure(const Failure *failure, const Findings *findings) {
    const Trial *trial = &failure->attempt.trial;
    char text[EXCERPT_ESCAPED];
    json_t *document = describe_runs(false, failure->run);
    if (trial->failure) {
        document =
            with_text(with_text(document, "verdict", trial->failure), "message", trial->message);
    } else {
        document = with_members(document, describe_verdict(&failure->attempt.judged.verdict));
    }
    document = with_text(document, "profile", profile_names[failure->profile]);
    /* As text, since a JSON reader may not hold 64 bits. */
    snprintf(text, sizeof text, "%" PRIu64, failure->seed);
    document = with_text(document, "seed", text);
    document = with_text(document, "input", excerpt_escaped(&findings->input, SIZE_MAX, text));
    document =
        with_boolean(document, "input_is_whole", excerpt_is_whole(&findings->input, SIZE_MAX));
    document = with_text(document, "errors", excerpt_escaped(&trial->errors, SIZE_MAX, text));
    return with_members(document, describe_diagnosis(&findings->diagnosis));
}

bool report_failure(const Failure *failure, Format format, Memory *memory) {
    Findings findings = {.diagnosis = {.problem = failure->problem}};
    Fault fault = {0};
    if (!gather(&findings, failure, memory, &fault)) {
        return complain("%s", fault.detail);
    }
    if (format == FORMAT_JSON) {
        return print_document(describe_failure(failure, &findings));
    }
    print_report(failure, &findings);
    Buffer *causes = buffer_create(memory, &fault);
    if (causes) {
        write_causes(causes, &findings.diagnosis);
    }
    return print_source(buffer_source(causes), &fault) == EXIT_OK;
}
