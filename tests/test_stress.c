/* solverd stress, on right, wrong and unruly programs. */
#include "tests/support/live.h"

START_TEST(a_right_program_passes) {
    Ran ran = shell(format("solverd stress %s --runs 12 --time-limit 60 -- naive %s",
                           problems[_i]->name, problems[_i]->name));
    assert_same(ran.out, "No failure in 12 runs.\n");
    assert_same(ran.err, "");
    ck_assert_int_eq(ran.code, 0);
}
END_TEST

/* The first mistake that changes the answer of the first input that `stress` tries. */
static size_t early_mistake(const Problem *problem) {
    const char *input = generated(problem->name, "tiny", 1, "text/plain");
    for (size_t cause = 0; cause < problem->literal->cause_count; cause++) {
        if (strcmp(literal_output(problem, input, cause),
                   literal_output(problem, input, NO_CAUSE)) != 0) {
            return cause;
        }
    }
    ck_abort_msg("add a mistake that seed 1 of tiny exposes to solvers/%s", problem->name);
}

START_TEST(a_failure_is_shrunk_and_stays_valid) {
    const Problem *problem = problems[_i];
    const char *name = problem->name;
    size_t mistake = early_mistake(problem);
    Ran ran = shell(
        format("solverd stress %s --time-limit 60 --shrink-time 200 --save small.in -- naive %s %s",
               name, name, problem->literal->causes[mistake].id));
    ck_assert_int_eq(ran.code, 1);
    const char *input = read_file("small.in").data;
    assert_same(member(post(format("/%s/validate", name), input).body, "valid"), "true");
    const char *right = literal_output(problem, input, NO_CAUSE);
    const char *wrong = literal_output(problem, input, mistake);
    ck_assert_str_ne(right, wrong);
    assert_has(ran.out, format("Input:\n%s\nExpected output:\n%s\nThe program's output:\n%s", input,
                               right, wrong));
    assert_has(ran.out, format("    (%s", problem->literal->causes[mistake].id));
    assert_has(ran.out, format("solverd generate %s --profile tiny --seed 1\n", name));
    ck_assert_uint_lt(strlen(input), strlen(generated(name, "tiny", 1, "text/plain")));
}
END_TEST

/* The manual's example. One energy can replace another only if there are two. */
START_TEST(shrinking_reaches_the_smallest_input) {
    assert_has(shell("solverd stress reactor --time-limit 60 -- naive reactor energy-replaces").out,
               "Input:\n1 2\n0 0 0 1 1\n0 0 0 1 1\n");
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
    {"-- yes 7", 1, "output limit"},
    {"-- head -c 99999 /dev/zero", 1, "bad_format"},
    {"--time-limit 0.2 -- sh -c 'yes >&2'", 1, "time limit"},
    {"--time-limit 0.2 --profile max --shrink-time 0.001 -- sleep 1000", 1, "time limit"},
    {"--time-limit 0.2 --shrink-time 0.001 -- sh -c 'exec >&- 2>&- <&-; sleep 1000'", 1,
     "time limit"},
    {"--runs 2 -- sh -c 'sleep 1000 & solverd solve reactor' solverd", 0, "No failure"},
    {"-- printf '\\033[2J'", 1, "output:\n\\x1b[2J\n"},
    {"-- echo '$HOME;' '*'", 1, "output:\n$HOME; *\n"},
    {"-- ./absent", 2, "cannot run ./absent: No such file"},
    {"./a.out", 2, "put the program after --"},
    {"--runs 0 -- true", 2, "--runs is \"0\""},
};

START_TEST(unruly_programs_are_survived) {
    Ran ran =
        shell(format("solverd stress reactor --no-hints --time-limit 60 --shrink-time 2 %s 2>&1",
                     programs[_i].arguments));
    assert_has(ran.out, programs[_i].printed);
    ck_assert_int_eq(ran.code, programs[_i].code);
}
END_TEST

/* One value far into a long line is wrong, on every input that is too large to shrink in time. */
START_TEST(a_large_failure_is_reported_in_a_screenful) {
    Ran ran =
        shell("solverd stress reactor --profile max --time-limit 60 --shrink-time 0.001 --save "
              "big.in -- sh -c \"model-reactor | sed 's/ [0-9]*/ 77/5000'; yes | head -99 >&2\" "
              "model-reactor");
    assert_has(ran.out, "The whole input is in big.in.\n\nAround value 5001:\n  expected  ... ");
    assert_has(ran.out, " 77 ");
    size_t lines = 0;
    for (Bytes rest = bytes_of(ran.out); rest.size > 0; lines++) {
        ck_assert_uint_le(bytes_take_line(&rest).size, 100);
    }
    ck_assert_uint_le(lines, 30);
}
END_TEST

START_TEST(a_terminal_sees_progress) {
    assert_has(shell("script -qec 'solverd stress siege --runs 3 -- naive siege' /dev/null").out,
               "run 2 of 3: small, seed 1");
}
END_TEST

/* The program is wrong on two activations or more, and crashes on one. */
START_TEST(shrinking_keeps_the_failure_that_was_found) {
    const char *program = "sh -c 'read n m; [ $m -gt 1 ] || exit 3; echo -5'";
    Text reply = shell_json(format("solverd stress reactor --profile small --json -- %s", program));
    assert_same(member(reply, "verdict"), "wrong_answer");
    assert_same(member(reply, "input"), "1 2\n0 0 0 1 1\n0 0 0 1 1\n");
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_test(tests, shrinking_keeps_the_failure_that_was_found);
    ADD_FOR_EACH_PROBLEM(tests, a_right_program_passes);
    ADD_FOR_EACH_PROBLEM(tests, a_failure_is_shrunk_and_stays_valid);
    tcase_add_test(tests, shrinking_reaches_the_smallest_input);
    ADD_TABLE(tests, unruly_programs_are_survived, programs);
    tcase_add_test(tests, a_large_failure_is_reported_in_a_screenful);
    tcase_add_test(tests, a_terminal_sees_progress);
}
