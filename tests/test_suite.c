/* The grader and the runner, on a suite that is no built-in problem: any count of tests, groups of
 * any size and points that do not divide. */
#include "tests/support/echo_suite.h"
#include "tests/support/live.h"

/* Grades a shell script that has the input's number in $n. */
static Text grade_script(TestPlan plan, const char *script, Audience audience) {
    shell("true");
    TestSuite suite = echo_suite(plan);
    const char *command[] = {"sh", "-c", format("read n; %s; echo $n", script), NULL};
    return report_of(&(Submission){.language = NO_LANGUAGE, .command = (char *const *)command},
                     &suite, audience);
}

START_TEST(a_suite_may_have_any_tests_groups_and_points) {
    static const Group groups[] = {{"one", 1, 1, 2.5}, {"some", 2, 9, 10}, {"many", 10, 150, 70.5}};
    TestPlan plan = {"echo", 150, 2, groups, COUNT_OF(groups)};
    Text report = grade_script(plan, "case $n in 9) n=0;; 149|152) exit 3;; esac",
                               _i ? FOR_STUDENT : FOR_TEACHER);
    assert_same(member(report, "points"), "83");
    assert_same(member(report, "groups/1/score"), "8.75");
    assert_same(member(report, "score"), "81.25");
    assert_same(member(report, "tests/148/verdict"), "runtime_error");
    assert_same(member(report, "tests/149/verdict"), "accepted");
    assert_same(member(report, "hints/0/evidence"), "[\"p2\",\"149\"]");
    assert_same(member(report, "example/answer"), "152\n");
}
END_TEST

START_TEST(a_suite_may_have_no_public_test) {
    static const Group group = {"all", 1, 3, 100};
    Text report = grade_script((TestPlan){"echo", 3, 0, &group, 1}, "n=2", FOR_STUDENT);
    assert_same(member(report, "tests/1/verdict"), "accepted");
    assert_same(member(report, "example"), "(absent)");
}
END_TEST

/* This test is linked with a wrapper, in which a run that exits with 99 has passed its limit of 60
 * seconds. So the first time-out already costs the minute. */
/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
bool __real_run_wait(Supervisor *supervisor, RunResult *result, Fault *fault);
static int64_t pretended_limit = 60 * SECOND;
static double pretended_slowness = 1;

bool __wrap_run_wait(Supervisor *supervisor, RunResult *result, Fault *fault) {
    bool ran = __real_run_wait(supervisor, result, fault);
    if (ran && result->code == 99) {
        result->end = RUN_OVER_CPU_TIME;
        result->limits.cpu_time = pretended_limit;
    }
    return ran;
}

double __wrap_measure_slowness(void) {
    return pretended_slowness;
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* For each test: a for accepted, t for a time-out, s for skipped. */
static const char *outline(Text report, int count) {
    Text letters = {0};
    for (int i = 0; i < count; i++) {
        bool skipped = strcmp(member(report, format("tests/%d/skipped", i)), "true") == 0;
        const char *verdict = member(report, format("tests/%d/verdict", i));
        ck_assert(!skipped || strcmp(verdict, "time_limit") == 0);
        text_print(&letters, "%c", skipped ? 's' : verdict[0]);
    }
    return letters.data;
}

START_TEST(after_a_minute_a_time_out_ends_the_large_tests_of_its_group) {
    static const Group groups[] = {
        {"first", 1, 7, 70}, {"second", 8, 9, 20}, {"third", 10, 10, 10}};
    /* With its number and a line break, test 4 has 100 bytes, test 5 has 49 and test 6 has 50. */
    static const size_t sizes[] = {0, 98, 98, 98, 98, 47, 48, 900, 900, 900, 900};
    memcpy(echo_padding, sizes, sizeof sizes);
    pretended_limit = 20 * SECOND;
    Text report =
        grade_script((TestPlan){"echo", 10, 1, groups, COUNT_OF(groups)},
                     "case $n in 1|2|4|8) exit 99;; esac", _i ? FOR_STUDENT : FOR_TEACHER);
    assert_same(outline(report, 10), "ttatasstsa");
    assert_same(member(report, "score"), "30");
}
END_TEST

START_TEST(a_slow_machine_gives_no_time_out_and_names_its_factor) {
    pretended_slowness = _i ? 4.2 : 2.9;
    Fault fault = {0};
    ck_assert(check_machine_speed(&(RunOptions){.time_factor = 1}, &fault));
    ck_assert(check_machine_speed(&(RunOptions){0}, &fault) == !_i);
    assert_has(fault.detail, _i ? "--time-factor 5" : "");
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_loop_test(tests, a_suite_may_have_any_tests_groups_and_points, 0, 2);
    tcase_add_test(tests, a_suite_may_have_no_public_test);
    tcase_add_loop_test(tests, after_a_minute_a_time_out_ends_the_large_tests_of_its_group, 0, 2);
    tcase_add_loop_test(tests, a_slow_machine_gives_no_time_out_and_names_its_factor, 0, 2);
}
