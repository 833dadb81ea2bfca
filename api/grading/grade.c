#include "api/grading/grade.h"

#include "api/grading/hints.h"

/* Hints look at the start and the end of an output. An output is read this far for its end. */
enum { LONGEST_FOR_HINTS = 16 * 1024 };

Grade *grade_create(const TestSuite *suite, Audience audience, Memory *memory, Fault *fault) {
    size_t count = (size_t)last_test(&suite->plan) + 1;
    Grade *grade = memory_take(memory, 1, sizeof *grade, fault);
    if (!grade) {
        return NULL;
    }
    *grade = (Grade){suite, audience, memory, fault, .report.plan = &suite->plan};
    bool made = (grade->report.tests = memory_take(memory, count, sizeof(TestVerdict), fault)) &&
                (grade->details = memory_take(memory, count, sizeof(TestDetails *), fault)) &&
                (grade->digests = memory_take(memory, count, sizeof(OutputDigest), fault)) &&
                (grade->report.group_scores =
                     memory_take(memory, suite->plan.group_count, sizeof(double), fault)) &&
                hints_start(&grade->report.hints, &suite->plan, memory, fault);
    return made ? grade : NULL;
}

/* Passes the output to the test, and keeps an excerpt of the output as UTF-8. */
static bool take_output(Sink *sink, Bytes bytes) {
    OpenTest *open = CONTAINER_OF(sink, OpenTest, sink);
    const Excerpt *excerpt = &open->details->output;
    if (excerpt->total < LONGEST_FOR_HINTS) {
        size_t wanted = LONGEST_FOR_HINTS - excerpt->total + sizeof open->decoder.held;
        sink_write(&open->decoder.sink, bytes_first(bytes, wanted));
    }
    bool test_wants_more = sink_write(open->test->output, bytes);
    return test_wants_more ||
           (excerpt->total < LONGEST_FOR_HINTS && open->decoder.encoding != ENCODING_NOT_TEXT);
}

void open_test_start(OpenTest *open, TestCase *test, TestDetails *details) {
    *open = (OpenTest){test, details, {take_output}};
    excerpt_start(&details->output);
    decoder_start(&open->decoder, &details->output.sink, NULL);
}

bool open_test_finish(OpenTest *open, Fault *fault) {
    (void)!decoder_finish(&open->decoder); /* the test itself refuses an output that is not text */
    return open->test->judge(open->test, &open->details->judgement, fault);
}

static bool take_details(Grade *grade, int number) {
    if (!grade->details[number]) {
        grade->details[number] = memory_take(grade->memory, 1, sizeof(TestDetails), grade->fault);
    }
    return grade->details[number] != NULL;
}

bool grade_open_test(Grade *grade, int number, Memory *test_memory, OpenTest *open) {
    if (!take_details(grade, number)) {
        return false;
    }
    TestCase *test = grade->suite->open_test(grade->suite, number, test_memory, grade->fault);
    if (test) {
        open_test_start(open, test, grade->details[number]);
    }
    return test != NULL;
}

bool grade_close_test(Grade *grade, int number, OpenTest *open) {
    TestVerdict *test = &grade->report.tests[number];
    const Judgement *judgement = &open->details->judgement;
    open->test->run_failed = is_failed_run(test->verdict);
    if (!open_test_finish(open, grade->fault)) {
        grade->trouble = judgement->message;
        return false;
    }
    if (!open->test->run_failed) {
        *test = (TestVerdict){judgement->verdict, .has_validator_score = judgement->has_score,
                              .validator_score = judgement->score};
        grade->digests[number] = judgement->digest;
    }
    return true;
}

void grade_copy_test(Grade *grade, int number, int twin) {
    grade->report.tests[number] = grade->report.tests[twin];
    grade->details[number] = grade->details[twin];
    grade->digests[number] = grade->digests[twin];
}

/* Dividing last makes a group whose tests all passed worth exactly its points. */
static void share_points_equally(StudentReport *report) {
    report->score = 0;
    for (size_t i = 0; i < report->plan->group_count; i++) {
        const Group *group = &report->plan->groups[i];
        int passed = 0;
        for (int number = group->first; number <= group->last; number++) {
            bool is_accepted = report->tests[number].verdict == VERDICT_ACCEPTED;
            report->tests[number].score = is_accepted ? points_per_test(group) : 0;
            passed += is_accepted;
        }
        report->group_scores[i] = group->points * passed / (group->last - group->first + 1);
        report->score += report->group_scores[i];
    }
}

/* A problem may give points for a rejected output, but a program that does not compile has none. */
void grade_score(Grade *grade) {
    if (grade->suite->score && !grade->report.compiler_output) {
        grade->suite->score(grade->suite, &grade->report);
    } else {
        share_points_equally(&grade->report);
    }
}

/* The memory for the example and the report's text. */
static size_t bytes_to_report(void) {
    return buffer_cost(0) + 64 * 1024;
}

static bool expect_bytes(Grade *grade, size_t bytes) {
    return memory_expect(grade->memory, (MemoryNeed){0, bytes, bytes}, grade->fault);
}

/* The budget can promise room only to a request whose claim never rises. So each claim includes the
 * details of all the tests that are still to come. */
bool grade_reserve(Grade *grade, int number, size_t more_bytes) {
    const TestSuite *suite = grade->suite;
    size_t bytes = size_max(suite->bytes_to_open + more_bytes,
                            size_max(suite->bytes_to_find_causes, bytes_to_report()));
    for (int other = 1; other <= last_test(&suite->plan); other++) {
        bytes += grade->details[other] ? 0 : sizeof(TestDetails);
    }
    return expect_bytes(grade, bytes) && take_details(grade, number);
}

static bool every_output_is_right(const Grade *grade) {
    for (int number = 1; number <= grade->suite->plan.scored_count; number++) {
        const TestDetails *details = grade->details[number];
        if (!details || details->judgement.verdict != VERDICT_ACCEPTED) {
            return false;
        }
    }
    return !is_wrong_output(overall_verdict(&grade->report));
}

bool grade_finish(Grade *grade) {
    grade_score(grade);
    grade->outputs_are_right = every_output_is_right(grade);
    grade->causes.count = grade->report.hints.count = 0;
    const TestSuite *suite = grade->suite;
    Evidence evidence = {&suite->plan,
                         grade->report.tests,
                         grade->details,
                         grade->digests,
                         &grade->findings,
                         .was_run = grade->time_factor > 0,
                         .uses_files = grade->uses_files};
    if (grade->audience == FOR_TEACHER) {
        if (suite->find_causes &&
            !suite->find_causes(suite, &evidence, grade->memory, &grade->causes, grade->fault)) {
            return false;
        }
    } else {
        /* A program can choose which mistakes to show, and so could spell out a test in its hints.
         * A student's hints therefore never see the details of a scored test. */
        memset(grade->details, 0, ((size_t)suite->plan.scored_count + 1) * sizeof(TestDetails *));
    }
    return expect_bytes(grade, bytes_to_report()) &&
           find_hints(suite, &evidence, &grade->causes, grade->memory, &grade->report,
                      grade->fault);
}

Message grade_message(const Grade *grade, int number) {
    const TestDetails *details = grade->details[number];
    TestVerdict test = grade->report.tests[number];
    if (test.verdict == VERDICT_MISSING) {
        return message(test.skipped ? "skipped after a failure, as the problem says"
                                    : "no output was given for this test");
    }
    if (is_judged_output(test.verdict)) {
        return message("%s", details->judgement.message);
    }
    if (test.skipped) {
        return message("time limit: skipped after a time-out on a similar test of its group");
    }
    if (grade->report.compiler_output) {
        return message("the program does not compile");
    }
    return details && details->run ? run_message(details->run)
                                   : message("the grader reported this failure");
}
