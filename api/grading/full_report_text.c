#include "api/grading/full_report_text.h"

#include <inttypes.h>

/* A small input can leave many causes possible, and a longer list would help nobody. */
enum { MOST_SHOWN = 4 };

static bool is_a_hint(const ExactCause *cause, const Hints *hints) {
    for (size_t i = 0; hints && i < hints->count; i++) {
        if (strcmp(hints->list[i].id, cause->id) == 0) {
            return true;
        }
    }
    return false;
}

static void write_cause(Buffer *text, const ExactCause *cause, const Hints *hints) {
    if (is_a_hint(cause, hints)) {
        buffer_print(text, "  The hint with this id reproduces the outputs exactly.\n");
    } else {
        buffer_print(text, "  " SUMMARY_START "%s\n", cause->summary);
    }
    buffer_print(text, "    (%s", cause->id);
    if (strcmp(cause->kind, "ruling") == 0) {
        buffer_print(text, "; a fair reading, but not the statement's ruling");
    }
    if (cause->minute >= 0) {
        buffer_print(text, "; its game first differs in minute %" PRId64, cause->minute);
    }
    if (cause->test > 0) {
        buffer_print(text, "%s test %d", cause->minute >= 0 ? " of" : "; see", cause->test);
    }
    buffer_print(text, ")\n");
}

void write_causes(Buffer *text, const ExactCauses *causes, const Hints *hints) {
    if (causes->count > 0) {
        buffer_print(text, "\nLikely causes:\n");
    }
    for (size_t i = 0; i < size_min(causes->count, MOST_SHOWN); i++) {
        write_cause(text, &causes->list[i], hints);
    }
    if (causes->count > MOST_SHOWN) {
        buffer_print(text, "  The JSON reply lists %zu more.\n", causes->count - MOST_SHOWN);
    }
    if (causes->too_large) {
        buffer_print(text, "%sAn input was too large to try every known cause on it.\n",
                     causes->count ? "" : "\n");
    }
}

void write_judgement(Buffer *text, const Judgement *judgement, const ExactCauses *causes) {
    buffer_print(text, "%s: %s\n", verdict_names[judgement->verdict], judgement->message);
    if (!causes) {
        return;
    }
    if (judgement->verdict != VERDICT_ACCEPTED && causes->count == 0) {
        buffer_print(text, "No known cause gives exactly this output.\n");
    }
    write_causes(text, causes, NULL);
}

static const RunResult *run_of(const Grade *grade, int number) {
    return grade->details[number] ? grade->details[number]->run : NULL;
}

/* A label such as "3", or "3 (secret/large-1)" for a test that has a file. */
static Message test_label(const Grade *grade, int number) {
    TestName name = test_name(&grade->suite->plan, number);
    const char *const *files = grade->suite->test_files;
    return files ? message("%s (%.200s)", name.text, files[number]) : message("%s", name.text);
}

static void write_group(Buffer *text, const Grade *grade, const Group *group) {
    int64_t cpu_time = 0;
    size_t memory = 0;
    int first_failed = 0;
    for (int number = group->last; number >= group->first; number--) {
        const RunResult *run = run_of(grade, number);
        if (run) {
            cpu_time = run->cpu_time > cpu_time ? run->cpu_time : cpu_time;
            memory = size_max(memory, run->memory);
        }
        if (grade->report.tests[number].verdict != VERDICT_ACCEPTED) {
            first_failed = number;
        }
    }
    buffer_print(text, "%-10s %2d-%-3d %3g of %-3g", group->name, group->first, group->last,
                 grade->report.group_scores[group - grade->suite->plan.groups], group->points);
    if (run_of(grade, 1)) {
        buffer_print(text, " %6.2f s %5zu MiB", (double)cpu_time / SECOND, memory / MEBIBYTE);
    }
    if (first_failed) {
        buffer_print(text, "  test %s: %s", test_label(grade, first_failed).text,
                     grade_message(grade, first_failed).text);
    }
    buffer_print(text, "\n");
}

static void write_first_errors(Buffer *text, const Grade *grade) {
    for (int number = 1; number <= grade->suite->plan.scored_count; number++) {
        const RunResult *run = run_of(grade, number);
        if (run && !run_succeeded(run) && run->errors.total > 0) {
            write_block(text, message("Standard error in test %d", number).text,
                        bytes_of(show_errors(&run->errors).text));
            return;
        }
    }
}

void write_full_report(Buffer *text, const Grade *grade) {
    const StudentReport *report = &grade->report;
    const TestPlan *plan = report->plan;
    buffer_print(text, FULL_REPORT_NOTICE "\n\n");
    buffer_print(text, "%-10s %-6s %-10s%s  first failure\n", "group", "tests", " score",
                 run_of(grade, 1) ? "      CPU    memory" : "");
    for (size_t i = 0; i < plan->group_count; i++) {
        write_group(text, grade, &plan->groups[i]);
    }
    buffer_print(text, "\nScore: %g of %g\n", report->score, plan->points);
    int failed = first_failed_test(report);
    if (failed && is_public(plan, failed)) {
        buffer_print(text, "Sample %s: %s\n", test_label(grade, failed).text,
                     grade_message(grade, failed).text);
    }
    if (grade->suite->seed_label) {
        buffer_print(text, "Seed: %s\n", grade->suite->seed_label);
    }
    if (grade->time_factor > 0 && grade->time_factor != 1) {
        buffer_print(text, "Time factor: %g\n", grade->time_factor);
    }
    write_files(text, report);
    if (report->compiler_output) {
        write_block(text, "The compiler said",
                    bytes_of(excerpt_first_lines(report->compiler_output, SIZE_MAX).text));
    }
    write_first_errors(text, grade);
    write_hints(text, &report->hints);
    write_causes(text, &grade->causes, &report->hints);
    write_example(text, plan, &report->example);
    write_similar_test(text, report);
}
