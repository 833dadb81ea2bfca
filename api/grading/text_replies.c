#include "api/grading/text_replies.h"

#include <inttypes.h>

#include "api/base/message.h"
#include "api/read/parameters.h"

/* A small input can leave many causes possible, and more than this would help nobody. */
enum { MOST_SHOWN = 4 };

static void write_cause(Buffer *text, const Cause *cause, const Suspect *suspect) {
    buffer_print(text, "  " SUMMARY_START "%s\n    (%s", cause->summary, cause->id);
    if (cause->kind == CAUSE_RULING) {
        buffer_print(text, "; a fair reading, but not the statement's ruling");
    }
    if (suspect->minute >= 0) {
        buffer_print(text, "; its game first differs in minute %" PRId64, suspect->minute);
    }
    if (suspect->test > 0) {
        buffer_print(text, "%s test %d", suspect->minute >= 0 ? " of" : "; see", suspect->test);
    }
    buffer_print(text, ")\n");
}

void write_causes(Buffer *text, const Diagnosis *diagnosis) {
    size_t count = 0;
    for (size_t i = 0; i < MAX_SUSPECTS; i++) {
        const Cause *cause = diagnosis_cause(diagnosis, i);
        if (cause && count == 0) {
            buffer_print(text, "\nLikely causes:\n");
        }
        if (cause && count++ < MOST_SHOWN) {
            write_cause(text, cause, &diagnosis->suspects[i]);
        }
    }
    if (count > MOST_SHOWN) {
        buffer_print(text, "  The JSON reply lists %zu more.\n", count - MOST_SHOWN);
    }
    if (diagnosis_skipped_some(diagnosis)) {
        buffer_print(text, "%sAn input was too large to try every known cause on it.\n",
                     count ? "" : "\n");
    }
}

void write_verdict(Buffer *text, const Verdict *verdict, const Diagnosis *diagnosis) {
    buffer_print(text, "%s: %s\n", verdict_name(verdict), verdict->message);
    if (diagnosis && verdict->finding != FINDING_ACCEPTED && !diagnosis_has_causes(diagnosis)) {
        buffer_print(text, "No known cause gives exactly this output.\n");
    }
    if (diagnosis) {
        write_causes(text, diagnosis);
    }
}

static void write_group(Buffer *text, const Grade *grade, const TestGroup *group, bool was_run) {
    int64_t cpu_ms = 0;
    int64_t memory_kib = 0;
    int failed = 0;
    for (int number = group->last; number >= group->first; number--) {
        const RunReport *run = grade->results[number].run;
        cpu_ms = run && run->cpu_ms > cpu_ms ? run->cpu_ms : cpu_ms;
        memory_kib = run && run->memory_kib > memory_kib ? run->memory_kib : memory_kib;
        failed = grade_score(grade, number, number) ? failed : number;
    }
    buffer_print(text, "%-10s %2d-%-3d %3d of %-3d", group->name, group->first, group->last,
                 grade_score(grade, group->first, group->last), group_points(group));
    if (was_run) {
        buffer_print(text, " %6.2f s %5" PRId64 " MiB", (double)cpu_ms / 1000, memory_kib / 1024);
    }
    if (failed) {
        buffer_print(text, "  test %d: %s", failed, grade->results[failed].verdict.message);
    }
    buffer_print(text, "\n");
}

static void write_first_errors(Buffer *text, const Grade *grade) {
    for (int number = 1; number <= TEST_COUNT; number++) {
        const RunReport *run = grade->results[number].run;
        if (run && run->failure && run->errors.total > 0) {
            Message title;
            message_set(&title, "Standard error in test %d", number);
            write_block(text, title.text, bytes_of(run_errors(run).text));
            return;
        }
    }
}

void write_grade(Buffer *text, const Grade *grade) {
    const TestSet *set = grade->problem->tests;
    bool was_run = grade->results[1].run != NULL;
    buffer_print(text, "%-10s %-6s %-10s%s  first failure\n", "group", "tests", " score",
                 was_run ? "      CPU    memory" : "");
    for (size_t i = 0; i < set->group_count; i++) {
        write_group(text, grade, &set->groups[i], was_run);
    }
    buffer_print(text, "\nScore: %d of %d\n", grade_score(grade, 1, TEST_COUNT),
                 TEST_COUNT * TEST_POINTS);
    if (grade->seed_is_secret) {
        buffer_print(text, "Seed: " COURSE_SEED "\n");
    } else {
        buffer_print(text, "Seed: %" PRIu64 "\n", grade->seed);
    }
    if (grade->compiler_output) {
        write_block(text, "The compiler said",
                    bytes_of(excerpt_first_lines(grade->compiler_output, SIZE_MAX).text));
    }
    write_first_errors(text, grade);
    write_causes(text, &grade->diagnosis);
    write_hints(text, &grade->hints);
    write_example(text, &grade->hints.example);
    buffer_print(text, "\nThis is the full report, for the teacher. It gives the tests away, so "
                       "show a student the student report.\n");
}
