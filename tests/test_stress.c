/* solverd stress, on right, wrong and unruly programs. */
#include "tests/naive/naive.h"
#include "tests/support/live.h"

START_TEST(a_right_program_passes) {
    Ran ran = shell(format("solverd stress %s --runs 12 --time-limit 60 -- naive %s",
                           naive(_i)->problem, naive(_i)->problem));
    assert_same(ran.out, "No failure in 12 runs.\n");
    assert_same(ran.err, "");
    ck_assert_int_eq(ran.code, 0);
}
END_TEST

START_TEST(a_failure_is_shrunk_and_stays_valid) {
    static const struct {
        const char *mistake;
        int most_records;
    } cases[] = {{"NO_PLUS_ONE", 3}, {"ENDS_AT_LAST_COMMAND", 4}, {"ENERGY_REPLACES", 2}};
    const char *problem = naive(_i)->problem;
    Ran ran = shell(
        format("solverd stress %s --time-limit 60 --shrink-time 200 --save small.in -- naive %s %s",
               problem, problem, cases[_i].mistake));
    ck_assert_int_eq(ran.code, 1);
    const char *input = read_file("small.in").data;
    assert_same(member(post(format("/%s/validate", problem), input).body, "valid"), "true");
    const char *right = naive(_i)->solve(input, 0);
    const char *wrong = shell(format("naive %s %s < small.in", problem, cases[_i].mistake)).out;
    ck_assert_str_ne(right, wrong);
    assert_has(ran.out, format("Input:\n%s\nExpected output:\n%s\nThe program's output:\n%s", input,
                               right, wrong));
    assert_has(ran.out, format("solverd generate %s --profile tiny --seed ", problem));
    const char *counts = input;
    int first = next_int(&counts);
    ck_assert_int_le((_i == REACTOR ? 0 : first) + next_int(&counts), cases[_i].most_records);
}
END_TEST

/* The arguments, the exit code, and a part of what is printed. */
static const struct {
    const char *arguments;
    int code;
    const char *printed;
} programs[] = {
    {"-- sh -c 'kill -SEGV $$'", 1, "crash: killed by signal 11"},
    {"-- sh -c 'echo oops >&2; exit 3'", 1, "standard error:\noops\n"},
    {"-- true", 1, "Input:\n1 1\n0 0 0 1 1\n"},
    {"--profile max -- true", 1, "too few values"},
    {"-- yes 7", 1, "wrong_answer"},
    {"-- cat /dev/zero", 1, "bad_format"},
    {"--time-limit 0.2 -- yes ''", 1, "time limit"},
    {"--time-limit 0.2 -- sh -c 'yes >&2'", 1, "time limit"},
    {"--time-limit 0.2 --profile max -- sleep 1000", 1, "time limit"},
    {"--time-limit 0.2 -- sh -c 'exec >&- 2>&- <&-; sleep 1000'", 1, "time limit"},
    {"--runs 2 -- sh -c 'sleep 1000 & solverd solve reactor'", 0, "No failure"},
    {"-- printf '\\033[2J'", 1, "output:\n\\x1b[2J\n"},
    {"-- echo '$HOME;' '*'", 1, "output:\n$HOME; *\n"},
    {"-- ./absent", 2, "cannot run ./absent: No such file"},
    {"./a.out", 2, "put the program after --"},
    {"--runs 0 -- true", 2, "--runs is \"0\""},
};

START_TEST(unruly_programs_are_survived) {
    Ran ran = shell(format("solverd stress reactor --time-limit 60 --shrink-time 2 %s 2>&1",
                           programs[_i].arguments));
    assert_has(ran.out, programs[_i].printed);
    ck_assert_int_eq(ran.code, programs[_i].code);
}
END_TEST

START_TEST(a_terminal_sees_progress) {
    assert_has(shell("script -qec 'solverd stress siege --runs 3 -- naive siege' /dev/null").out,
               "run 2 of 3: small, seed 1");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_right_program_passes, 0, PROBLEMS);
    tcase_add_loop_test(tests, a_failure_is_shrunk_and_stays_valid, 0, PROBLEMS);
    ADD_TABLE(tests, unruly_programs_are_survived, programs);
    tcase_add_test(tests, a_terminal_sees_progress);
}
