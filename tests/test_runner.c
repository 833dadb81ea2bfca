/* The runner that grade and stress share: it passes what a judge passes, and stops the rest. */
#include "tests/support/live.h"

/* The flags and the command, and the verdict. */
static const struct {
    const char *arguments, *verdict;
} programs[] = {
    {"-- habits map model-siege", NULL},
    {"-- habits recurse model-siege", NULL},
    {"-- habits reserve model-siege", NULL},
    {"-- sh -c 'cat > /dev/null; model-siege < /dev/stdin'", NULL},
    {"--time-limit 1 -- sh -c 'sleep 1.2; model-siege'", NULL},
    {"--time-limit 0.1 -- sh -c 'sleep 1000'", "time_limit"},
    {"--time-limit 0.1 -- habits spin true", "time_limit"},
    {"--time-limit 0.1 -- sh -c 'habits spin true; true'", "time_limit"},
    {"-- habits hoard model-siege", "memory_limit"},
    {"-- sh -c 'habits hoard model-siege; true'", "memory_limit"},
    {"-- yes 7", "output_limit"},
    {"-- sh -c 'model-siege; exit 3'", "runtime_error"},
};

START_TEST(a_program_gets_the_verdict_of_a_judge) {
    Ran ran =
        shell(format("solverd stress siege --json --runs 1 --shrink-time 0.001 --time-limit 60 %s",
                     programs[_i].arguments));
    const char *verdict = programs[_i].verdict;
    assert_has(ran.out, verdict ? format("\"verdict\": \"%s\"", verdict)
                                : "{\"passed\": true, \"runs\": 1}");
    ck_assert_int_eq(ran.code, verdict != NULL);
}
END_TEST

static Text as_text(const char *json) {
    Text text = {0};
    text_add(&text, bytes_of(json));
    return text;
}

START_TEST(grade_runs_a_program_on_every_test) {
    const char *name = problems[_i]->name;
    Ran ran = shell(
        format("solverd grade %s --seed 3 --json --time-limit 60 --memory-limit 2GiB -- model-%s",
               name, name));
    assert_same(member(as_text(ran.out), "score"), "100");
    assert_has(ran.out, "\"cpu_ms\": ");
    ck_assert_int_eq(ran.code, 0);
}
END_TEST

/* Test 20 takes 12 MiB of the grader's own memory. */
START_TEST(a_program_is_not_charged_for_the_test) {
    Text reply = as_text(shell("solverd grade reactor --json -- false").out);
    assert_same(member(reply, "tests/19/verdict"), "runtime_error");
    long kib = strtol(member(reply, "tests/19/memory_kib"), NULL, 10);
    ck_assert(kib > 0 && (SANITIZED || kib < 6L * 1024));
}
END_TEST

START_TEST(grade_prints_progress_a_table_and_causes) {
    Ran ran = shell("script -qec 'solverd grade delivery --time-limit 60 -- naive delivery "
                    "product-in-32-bits' /dev/null");
    assert_has(ran.out, "test 16 of 20, 70 points so far");
    assert_has(ran.out, "full       15-20    0 of 30");
    assert_has(ran.out, "Score: 70 of 100");
    assert_has(ran.out, "The program seems to multiply in 32 bits.");
}
END_TEST

void add_tests(TCase *tests) {
    ADD_TABLE(tests, a_program_gets_the_verdict_of_a_judge, programs);
    ADD_FOR_EACH_PROBLEM(tests, grade_runs_a_program_on_every_test);
    tcase_add_test(tests, a_program_is_not_charged_for_the_test);
    tcase_add_test(tests, grade_prints_progress_a_table_and_causes);
}
