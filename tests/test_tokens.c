/* The default output validator of a teacher's problem. */
#include "solvers/core/random.h"
#include "tests/support/suite.h"
#include "tests/support/tokens.h"

static const struct {
    const char *arguments, *answer, *output;
    bool is_accepted;
} cases[] = {
    {"", "Yes 12\n", "\r\n yES\t12", true},
    {"case_sensitive", "Yes\n", "yes\n", false},
    {"", "1 2\n", "12\n", false},
    {"", "12\n", "12 0\n", false},
    {"", "12\n", "", false},
    {"", "", " \n", true},
    {"", "1.0\n", "1.00\n", false},
    {"space_change_sensitive", "1 2\n", "1 2\n", true},
    {"space_change_sensitive", "1 2\n", "1  2\n", false},
    {"space_change_sensitive", "1 2\n", "1 2", false},
    {"float_tolerance 1e-6", "0.0314 no\n", "3.14000000e-2 NO", true},
    {"float_absolute_tolerance 0.5", "100", "100.5", true},
    {"float_absolute_tolerance 0.01", "100", "100.5", false},
    {"float_relative_tolerance 0.01", "-100", "-100.5", true},
    {"float_relative_tolerance 0.01", "0", "0.001", false},
    {"float_tolerance 1", "16", "0x10", false},
    {"float_tolerance 1e300", "1", "nan", false},
    {"float_tolerance 1e300", "1", "inf", false},
};

START_TEST(outputs_are_judged_as_the_format_says) {
    for (size_t piece = 1; piece < 20; piece += 6) {
        ck_assert(tokens_match(cases[_i].arguments, bytes_of(cases[_i].answer),
                               bytes_of(cases[_i].output), piece) == cases[_i].is_accepted);
    }
}
END_TEST

START_TEST(a_token_may_have_any_length) {
    const char *token = repeated("9", 100000);
    ck_assert(tokens_match("float_tolerance 0.1", bytes_of(token), bytes_of(token), 4096));
    ck_assert(
        !tokens_match("", bytes_of(format("%s1", token)), bytes_of(format("%s2", token)), 4096));
}
END_TEST

START_TEST(it_agrees_with_a_plain_validator) {
    static const char *const parts[] = {" ", " ", "\n", "1", "1", "0",
                                        ".", "e", "E",  "-", "a", "A"};
    Random random = {1};
    int accepted = 0;
    for (int round = 0; round < 30000; round++) {
        Text answer = {0};
        Text output = {0};
        for (int i = 0; i < 6; i++) {
            const char *part = parts[random_next(&random) % COUNT_OF(parts)];
            text_print(&answer, "%s", part);
            text_print(&output, "%s",
                       random_next(&random) % 5 ? part
                                                : parts[random_next(&random) % COUNT_OF(parts)]);
        }
        const char *arguments = cases[(size_t)round % COUNT_OF(cases)].arguments;
        bool expected = tokens_match_plainly(arguments, answer.data, output.data);
        if (tokens_match(arguments, text_bytes(answer), text_bytes(output),
                         1 + (size_t)round % 3) != expected) {
            ck_abort_msg("%s: <%s> <%s>", arguments, answer.data, output.data);
        }
        accepted += expected;
        texts_free();
    }
    ck_assert(accepted > 5000 && accepted < 25000);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, outputs_are_judged_as_the_format_says, 0, COUNT_OF(cases));
    tcase_add_test(tests, a_token_may_have_any_length);
    tcase_add_test(tests, it_agrees_with_a_plain_validator);
}
