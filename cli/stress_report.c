#include "cli/stress_report.h"

#include <inttypes.h>
#include <stdio.h>

#include "api/base/quote.h"
#include "api/grading/full_report.h"
#include "api/grading/full_report_text.h"
#include "api/write/answer.h"
#include "api/write/document.h"
#include "api/write/instance.h"
#include "cli/arguments.h"
#include "cli/files.h"
#include "cli/progress.h"

enum { INPUT_LINES = 20, OUTPUT_LINES = 4, ERROR_LINES = 3, VALUES_AROUND = 3 };

/* All that the report takes from the solver. */
typedef struct {
    Excerpt input, answer;
    /* The right values just before the first difference, and from it on. */
    char before[VALUES_AROUND * 24], after[VALUES_AROUND * 24];
    size_t answer_length;
    ExactCauses causes;
} StressResult;

static void take_window(StressResult *findings, const Solver *solver, size_t difference) {
    const int64_t *values = NULL;
    for (size_t count = 0; (count = solver_next(solver, &values)) > 0;) {
        for (size_t i = 0; i < count; i++) {
            size_t index = findings->answer_length++;
            if (index + VALUES_AROUND >= difference && index < difference + VALUES_AROUND) {
                char *text = index < difference ? findings->before : findings->after;
                snprintf(text + strlen(text), 24, "%" PRId64 " ", values[i]);
            }
        }
    }
}

static bool gather(StressResult *findings, const Counterexample *failure, Memory *memory,
                   Fault *fault) {
    const Judgement *judgement = &failure->behaviour.details.judgement;
    Solver solver = {failure->problem, failure->instance, memory};
    Stream *input = instance_stream(solver.problem, solver.instance, FORMAT_TEXT, memory, fault);
    Stream *answer = input && solver_start(&solver, LEVEL_CONTEST, fault)
                         ? answer_stream(&solver, FORMAT_TEXT, memory, fault)
                         : NULL;
    if (!answer) {
        return false;
    }
    excerpt_of_stream(&findings->input, input);
    excerpt_of_stream(&findings->answer, answer);
    if (!run_succeeded(&failure->behaviour.run)) {
        return true;
    }
    if (!solver_restart(&solver, fault)) {
        return false;
    }
    take_window(findings, &solver, judgement->right_values);
    Diagnosis diagnosis = failure->diagnosis;
    if (!diagnosis_add(&diagnosis, &solver, judgement, NO_TEST, fault)) {
        return false;
    }
    diagnosis_list(&diagnosis, &findings->causes);
    return true;
}

static void print_lines(const char *text, bool cut) {
    size_t size = strlen(text);
    printf("%s%s", text,
           size == 0                ? "(nothing)\n"
           : cut                    ? "...\n"
           : text[size - 1] == '\n' ? ""
                                    : "\n");
}

static void print_start(const Excerpt *excerpt, size_t lines) {
    print_lines(excerpt_first_lines(excerpt, lines).text, !excerpt_is_whole(excerpt, lines));
}

static void print_window(const StressResult *findings, const Judgement *judgement) {
    size_t difference = judgement->right_values;
    const Remainder *remainder = &judgement->remainder;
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

static void print_origin(const Counterexample *failure) {
    const RunResult *run = &failure->behaviour.run;
    const Judgement *judgement = &failure->behaviour.details.judgement;
    if (!run_succeeded(run)) {
        printf("%s\n", run_message(run).text);
    } else {
        printf("%s: %s\n", verdict_names[judgement->verdict], judgement->message);
    }
    printf("Found with: solverd generate %s --profile %s --seed %" PRIu64 "\n",
           failure->problem->name, profile_names[failure->profile], failure->seed);
    printf("Shrunk from %zu records to %zu%s.\n", failure->records_at_first,
           shape_records(&failure->problem->shape, failure->instance),
           failure->out_of_time ? ", when --shrink-time ran out" : "");
}

static void print_report(const Counterexample *failure, const StressResult *findings) {
    const RunResult *run = &failure->behaviour.run;
    const TestDetails *details = &failure->behaviour.details;
    print_origin(failure);
    printf("\nInput:\n");
    bool whole = excerpt_is_whole(&findings->input, INPUT_LINES);
    print_start(&findings->input, whole ? INPUT_LINES : OUTPUT_LINES);
    if (!whole && failure->saved) {
        printf("The whole input is in %s.\n", escape(bytes_of(failure->saved)).text);
    } else if (!whole) {
        printf("To get the whole input, add --save FILE.\n");
    }
    if (excerpt_is_whole(&findings->answer, OUTPUT_LINES) &&
        excerpt_is_whole(&details->output, OUTPUT_LINES)) {
        printf("\nExpected output:\n");
        print_start(&findings->answer, OUTPUT_LINES);
        printf("\nThe program's output:\n");
        print_start(&details->output, OUTPUT_LINES);
    } else if (run_succeeded(run)) {
        print_window(findings, &details->judgement);
    }
    if (run->errors.total > 0) {
        printf("\nThe program's standard error:\n");
        print_lines(excerpt_both_ends(&run->errors, ERROR_LINES, ERROR_LINES).text, false);
    }
}

json_t *describe_runs(const Program *program, bool passed, uint64_t runs) {
    json_t *document =
        with_integer(with_boolean(document_start(), "passed", passed), "runs", (int64_t)runs);
    return with_members(
        document, describe_source(program->from_source ? language_names[program->language] : NULL,
                                  program->compile_error ? &program->compiler_output : NULL));
}

bool report_compile_error(const Program *program, Format format, Fault *fault) {
    const char *verdict = verdict_names[VERDICT_COMPILE_ERROR];
    progress_clear();
    if (format == FORMAT_JSON) {
        return print_document(with_text(describe_runs(program, false, 0), "verdict", verdict),
                              fault);
    }
    printf("%s: the program does not compile\n\n", verdict);
    print_start(&program->compiler_output, SIZE_MAX);
    return true;
}

static json_t *describe_failure(const Counterexample *failure, const StressResult *findings) {
    const RunResult *run = &failure->behaviour.run;
    json_t *document = describe_runs(failure->program, false, failure->run);
    if (!run_succeeded(run)) {
        document = with_text(with_text(document, "verdict", verdict_names[run_verdict(run)]),
                             "message", run_message(run).text);
    } else {
        document =
            with_members(document, describe_judgement(&failure->behaviour.details.judgement));
    }
    document = with_text(document, "profile", profile_names[failure->profile]);
    /* The seed is text, since a JSON reader may not hold 64 bits. */
    document = with_text(document, "seed", message("%" PRIu64, failure->seed).text);
    document = with_text(document, "input", excerpt_first_lines(&findings->input, SIZE_MAX).text);
    document =
        with_boolean(document, "input_is_whole", excerpt_is_whole(&findings->input, SIZE_MAX));
    document = with_text(document, "errors", show_errors(&run->errors).text);
    return with_hints(with_members(document, describe_causes(&findings->causes)), failure->hints);
}

bool report_failure(const Counterexample *failure, Format format, Memory *memory, Fault *fault) {
    StressResult findings = {0};
    if (!gather(&findings, failure, memory, fault)) {
        return false;
    }
    if (format == FORMAT_JSON) {
        return print_document(describe_failure(failure, &findings), fault);
    }
    print_report(failure, &findings);
    Buffer *text = buffer_create(memory, fault);
    if (text) {
        write_hints(text, failure->hints);
        write_causes(text, &findings.causes, failure->hints);
    }
    return write_stream(buffer_stream(text), stdout, fault);
}
