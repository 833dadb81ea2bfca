#include "tests/support/echo_suite.h"

#include <stdlib.h>

#include "tests/support/live.h"

typedef struct {
    TestCase test;
    int number;
    Memory *memory;
    Excerpt output;
} EchoTest;

size_t echo_padding[200];

static Stream *print_number(TestCase *test, size_t spaces, Fault *fault) {
    const EchoTest *echo = CONTAINER_OF(test, EchoTest, test);
    Buffer *text = buffer_create(echo->memory, fault);
    buffer_print(text, "%d\n%*s", echo->number, (int)spaces, "");
    return buffer_stream(text);
}

static Stream *input_of(TestCase *test, Fault *fault) {
    return print_number(test, echo_padding[CONTAINER_OF(test, EchoTest, test)->number], fault);
}

static Stream *answer_of(TestCase *test, Fault *fault) {
    return print_number(test, 0, fault);
}

static bool judge(TestCase *test, Judgement *judgement, Fault *fault) {
    (void)fault;
    const EchoTest *echo = CONTAINER_OF(test, EchoTest, test);
    bool right = strtol(echo->output.start, NULL, 10) == echo->number;
    *judgement = (Judgement){right ? VERDICT_ACCEPTED : VERDICT_WRONG_ANSWER};
    return true;
}

static TestCase *open_test(const TestSuite *suite, int number, Memory *memory, Fault *fault) {
    (void)suite;
    EchoTest *echo = memory_take(memory, 1, sizeof *echo, fault);
    *echo = (EchoTest){{input_of, answer_of, &echo->output.sink, judge}, number, memory};
    excerpt_start(&echo->output);
    return &echo->test;
}

static bool find_no_mistakes(const TestSuite *suite, const Evidence *evidence,
                             const ExactCauses *causes, Memory *memory, Hints *hints,
                             Fault *fault) {
    (void)suite, (void)evidence, (void)causes, (void)memory, (void)hints, (void)fault;
    return true;
}

TestSuite echo_suite(TestPlan plan) {
    for (size_t i = 0; i < plan.group_count; i++) {
        plan.points += plan.groups[i].points;
    }
    TestSuite suite = {plan,
                       .other_allowance = {60000, 256},
                       .output_limit = MEBIBYTE,
                       .seed_label = "none",
                       .open_test = open_test,
                       .find_mistakes = find_no_mistakes};
    for (LanguageId language = 0; language < LANGUAGES; language++) {
        suite.allowances[language] = suite.other_allowance;
    }
    return suite;
}

Text report_of(const Submission *submission, const TestSuite *suite, Audience audience) {
    GradingTerms terms = {suite, .audience = audience, .format = FORMAT_JSON};
    Memory memory = {0};
    Fault fault = {0};
    Mark mark;
    Text report = {0};
    if (submission_grade(submission, &terms, NULL, &memory, &mark, &fault)) {
        text_add(&report, mark.report);
    } else {
        ck_assert_msg(fault_is_in_submission(&fault), "%s", fault.detail);
        text_print(&report, "%s", fault.detail);
    }
    memory_release(&memory);
    return report;
}
