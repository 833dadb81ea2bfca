/* Validating: the contest's guarantees and exact layout, with the first fault's line. */
#include "tests/support/rules.h"

START_TEST(the_samples_are_valid) {
    Sample given = sample(_i);
    const char *route = format("%s/validate", given.route);
    assert_same(member(post(route, given.input).body, "valid"), "true");
    const char *json = replaced(as_request(given.problem, given.input), ",", " ,\r\n");
    assert_same(member(post(route, json).body, "valid"), "true");
}
END_TEST

static const Invalid faults[] = {
    {"delivery", UTF8_BOM "1 1\n1 0 1\nE 1\n", "1", "byte order mark", true},
    {"delivery", "\n1 1\n1 0 1\nE 1\n", "1", "starts with white space", true},
    {"delivery", "1\n1\n1 0 1\nE 1\n", "1", "in place of a space", true},
    {"delivery", "1 1\n1 0 1\r\nE 1\n", "2", "LF alone", true},
    {"delivery", "1 1\n1  0 1\nE 1\n", "2", "single spaces", true},
    {"delivery", "1 1\n1\t0 1\nE 1\n", "2", "\"\\t\"", true},
    {"delivery",
     "1 1\n1\xc2\xa0"
     "0 1\nE 1\n",
     "2", "\\u00a0", true},
    {"delivery", "1 1\n1 0 1 \nE 1\n", "2", "the end of the line", true},
    {"delivery", "1 1\n1 0 1 E 1\n", "2", "the end of the line", true},
    {"delivery", "1 1\n1 0 1\n E 1\n", "3", "in place of a value", true},
    {"delivery", "1 1\n1 0 1\n\nE 1\n", "3", "blank lines", true},
    {"delivery", "1 1\n1 0 1\nE 1\n\n", "4", "blank lines", true},
    {"delivery", "1 1\n1 0 1\nE 1", "3", "no line break", true},
    {"delivery", "1 1\n1 0 1\ne 1\n", "3", "upper case", true},
    {"delivery", "1 1\n+1 0 1\nE 1\n", "2", "plainly", true},
    {"delivery", "1 1\n1 -0 1\nE 1\n", "2", "plainly", true},
    {"delivery", "1 1\n1 0 1e+09\nE 1\n", "2", "plainly, as 1000000000", true},
    {"delivery", "1 1\n\u22121 0 1\nE 1\n", "2", "\"\\u22121\" must be written in ASCII, as -1",
     true},
    {"delivery", "1 1\n1 0 1\n\uff25 1\n", "3", "in ASCII, as E", true},
    {"delivery", "1 1\n1 0 1\nE 1\n\x1a", "4", "Ctrl-Z", true},
    {"delivery", "01 1\n1 0 1\nE 1\n", "1", "plainly", true},
    {"delivery", "1 1\n1 0 1\nE 1\nE 1\n", "4", "after the last value", false},
    {"delivery", "3 1\n1 0 1\n1 0 1\n2 0 0\nE 1\n", "3", "places must differ", false},
};

START_TEST(the_first_fault_is_reported) {
    assert_invalid(&faults[_i]);
}
END_TEST

START_TEST(a_fault_of_the_request_is_no_verdict) {
    assert_same(member(post("/siege/validate", "").body, "valid"), "false");
    ck_assert_int_eq(post("/siege/validate?strict=1", "1").status, 400);
    ck_assert_int_eq(post("/siege/validate", "\x1f\x8b\x08").status, 415);
}
END_TEST

void add_tests(TCase *tests) {
    ADD_FOR_EACH_PROBLEM(tests, the_samples_are_valid);
    ADD_TABLE(tests, the_first_fault_is_reported, faults);
    tcase_add_test(tests, a_fault_of_the_request_is_no_verdict);
}
