/* Packages in Kattis's format. Each expected score is worked out from the format's specification.
 */
#include "tests/support/own_problem.h"

/* The sample is 9. Group a has the tests 1 and 2, and group b has 3, 4 and 5. */
#define DATA                                                                                       \
    "pair data/sample/1 9; for n in 1 2; do pair data/secret/a/$n $n; done; "                      \
    "for n in 3 4 5; do pair data/secret/b/$n $n; done; put .timelimit 9; "
#define LEGACY_SCORING                                                                             \
    "put problem.yaml 'type: scoring'; put data/testdata.yaml 'on_reject: continue' "              \
    "'grader_flags: ignore_sample'; "
#define SECRET(lines) "put data/secret/testdata.yaml " lines "; "
#define GROUP(name, lines) "put data/secret/" name "/testdata.yaml " lines "; "
#define SUBTASKS                                                                                   \
    LEGACY_SCORING SECRET("'grader_flags: accept_if_any_accepted'")                                \
        GROUP("a", "'on_reject: break' 'accept_score: 30' 'grader_flags: min'")                    \
            GROUP("b", "'on_reject: break' 'accept_score: 70' 'grader_flags: min'")
#define NEWER(lines) "put problem.yaml 'problem_format_version: 2025-09' " lines "; "
#define NEW_GROUP(name, lines) "put data/secret/" name "/test_group.yaml " lines "; "
#define NEW_SUBTASKS(b)                                                                            \
    NEWER("'type: scoring'")                                                                       \
    NEW_GROUP("a", "'max_score: 40'")                                                              \
    NEW_GROUP("b", "'max_score: "                                                                  \
                   "60' " b)

/* Each test's verdict is a letter: accepted, wrong or skipped. */
static const struct {
    const char *settings, *wrong_for, *score, *points, *verdicts;
} scores[] = {
    {"", "0", "100", "100", "aaaaa"},
    {"", "$1 == 2", "0", "100", "awsss"},
    {"", "$1 == 9", "0", "100", "sssss"},
    {"put data/testdata.yaml 'on_reject: continue'", "$1 == 2", "0", "100", "awaaa"},
    {SUBTASKS, "$1 == 9", "100", "100", "aaaaa"},
    {SUBTASKS, "$1 == 1", "70", "100", "wsaaa"},
    {SUBTASKS, "$1 == 4", "30", "100", "aaaws"},
    {"put problem.yaml 'type: scoring'", "0", "6", "6", "aaaaa"},
    {LEGACY_SCORING SECRET("'grader_flags: sum'"), "$1 == 4", "0", "5", "aaawa"},
    {LEGACY_SCORING SECRET("'grader_flags: always_accept avg' 'accept_score: 12'"), "$1 == 4", "10",
     "12", "aaawa"},
    {LEGACY_SCORING SECRET("'grader_flags: always_accept' 'accept_score: 3' 'reject_score: 1'"),
     "$1 < 3", "11", "15", "wwaaa"},
    {NEWER(""), "$1 == 2", "0", "100", "awaaa"},
    {NEWER(""), "$1 == 9", "0", "100", "aaaaa"},
    {NEWER("'type: scoring'"), "$1 == 2 || $1 == 9", "80", "100", "awaaa"},
    {NEW_SUBTASKS(""), "$1 == 4", "40", "100", "aaawa"},
    {NEW_SUBTASKS("'score_aggregation: sum'"), "$1 == 4", "80", "100", "aaawa"},
    {NEW_SUBTASKS("'require_pass: secret/a'"), "$1 == 1", "0", "100", "wasss"},
    {NEW_SUBTASKS("'require_pass: [sample]'"), "$1 == 9", "40", "100", "aasss"},
    {NEW_SUBTASKS("") "put data/secret/test_group.yaml 'score_aggregation: pass-fail'", "0", "100",
     "100", "aaaaa"},
    {NEW_SUBTASKS("") "ln -sf ../a/1.in data/secret/b/3.in; ln -sf ../a/1.ans data/secret/b/3.ans",
     "$1 == 1", "0", "100", "wawaa"},
    {"put problem.yaml 'validator_flags: float_tolerance 5'", "0", "100", "100", "aaaaa"},
    {"put data/testdata.yaml 'on_reject: continue'; " GROUP(
         "a", "'output_validator_flags: float_absolute_tolerance 1'"),
     "$1 < 4", "0", "100", "awwaa"},
    {NEWER("'constants: {e: 99}'") "put data/secret/b/4.yaml 'output_validator_args: "
                                   "[float_tolerance, \"{{e}}\"]'",
     "$1 == 4", "100", "100", "aaaaa"},
};

START_TEST(the_score_is_the_formats) {
    make_problem(format(DATA "%s", scores[_i].settings));
    Text report = grade_problem(format(WRONG_FOR("%s"), scores[_i].wrong_for));
    assert_same(member(report, "score"), scores[_i].score);
    assert_same(member(report, "points"), scores[_i].points);
    Text verdicts = {0};
    for (int i = 0; i < 5; i++) {
        bool skipped = strcmp(member(report, format("tests/%d/skipped", i)), "true") == 0;
        text_print(&verdicts, "%c",
                   skipped ? 's' : member(report, format("tests/%d/verdict", i))[0]);
    }
    assert_same(verdicts.data, scores[_i].verdicts);
}
END_TEST

START_TEST(order_and_case_are_the_formats) {
    make_problem(
        "for n in 2 10 0 1-b 1/z; do put data/secret/$n.in 1; put data/secret/$n.ans YES; done");
    Text report = grade_problem("-- echo yes");
    assert_same(member(report, "verdict"), "accepted");
    static const char *const names[] = {"0", "1/z", "1-b", "10", "2"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_same(member(report, format("tests/%zu/name", i)), format("secret/%s", names[i]));
    }
}
END_TEST

static const char *const refused[][2] = {
    {"put problem.yaml 'name: x' 'validation: custom interactive'",
     "problem.yaml, line 2: validation says interactive"},
    {NEWER("'type: [scoring, multi-pass]'"), "cannot judge multi-pass problems"},
    {NEWER("'type: submit-answer'"), "cannot judge submit-answer problems"},
    {"put include/c/a.h ''", "included code"},
    {"put graders/g.py ''", "custom grader"},
    {SECRET("'grading: custom'"), "data/secret/testdata.yaml, line 1: grading is custom"},
    {"rm -r data/secret; put problem.yaml ''; put generators/generators.yaml ''",
     "exist only as generators"},
    {"rm data/secret/b/4.ans", "data/secret/b/4.in: this input has no answer"},
    {"put problem.yaml 'type: scoring' 'grading: {objective: min}'", "line 2: objective is min"},
    {NEWER("") "put data/secret/a/1.yaml 'args: [-x]'", "1.yaml, line 1: args"},
    {"put data/secret/a/1.files/x ''", "further files"},
    {"put problem.yaml 'limits:' '  memory: 256' '  time_limt: 1'", "line 3: time_limt is no key"},
    {"put problem.yaml 'limits:' '  memory: lots'", "line 2: memory is \"lots\""},
    {"put problem.yaml 'name: a' 'name: b'", "line 2: name stands in line 1 already"},
    {"put problem.yaml 'name: a' 'limits: [' '}'", "problem.yaml, line 3: this is not YAML"},
    {"put problem.yaml 'name: &a [*a]'", "nested too deeply"},
    {"put problem.yaml 'validator_flags: float_tolerance'",
     "line 1: validator_flags has \"float_tolerance\""},
    {"put problem.yaml 'validation: custom'", "has no program"},
    {"put problem.yaml 'problem_format_version: 2031-01'", "\"2031-01\""},
    {SECRET("'grader_flags: smu'"), "\"smu\""},
    {NEW_SUBTASKS("'require_pass: secret/c'"), "line 2: require_pass names secret/c"},
    {NEWER("'type: scoring'") NEW_GROUP("a", "''") NEW_GROUP("b", "''"), "needs a max_score"},
    {NEW_SUBTASKS("") NEW_GROUP("a", "'max_score: 50'"), "110 points"},
    {NEWER("") "put output_validator/v.c 'int main('",
     "output_validator: this validator does not compile"},
};

START_TEST(what_cannot_be_judged_is_refused_by_name) {
    make_problem(format(DATA "%s", refused[_i][0]));
    Ran ran = shell("solverd grade ./p" RIGHT_COMMAND);
    assert_has(ran.err, refused[_i][1]);
    ck_assert(ran.code == 2 && !ran.out[0]);
}
END_TEST

/* Each validator accepts any output above the input, given the argument "above". */
#define IN_PYTHON                                                                                  \
    "'import sys' 'sys.exit(42 if int(input()) > int(open(sys.argv[1]).read()) and sys.argv[4] "   \
    "== \"above\" else 43)'"
#define IN_C                                                                                       \
    "'#include \"h.h\"' 'int main(int c, char **v) { int a, b; scanf(\"%d\", &a); "                \
    "fscanf(fopen(v[1], \"r\"), \"%d\", &b); return a > b && c == 5 ? 42 : 43; }'"
#define CUSTOM "put problem.yaml 'validation: custom' 'validator_flags: above'; "

static const char *const validators[] = {
    CUSTOM "put output_validators/v.py " IN_PYTHON,
    CUSTOM "put output_validators/v.c " IN_C "; put output_validators/h.h '#include <stdio.h>'",
    CUSTOM "put output_validators/v/v.c " IN_C
           "; put output_validators/v/h.h '#include <stdio.h>'; "
           "put output_validators/v/build '#!/bin/sh' 'cc -o run v.c'; sed -i 's/$/\\r/' "
           "output_validators/v/*",
    NEWER("") "put data/test_group.yaml 'output_validator_args: [above]'; put "
              "output_validator/__init__.py ''; "
              "put output_validator/__main__.py " IN_PYTHON,
};

START_TEST(a_packages_validator_judges) {
    make_problem(format(DATA "%s", validators[_i]));
    assert_same(member(grade_problem("-- echo 10"), "score"), "100");
    assert_same(member(grade_problem("-- echo 9"), "verdict"), "wrong_answer");
    assert_same(member(grade_problem("-- false"), "verdict"), "runtime_error");
}
END_TEST

#define SCRIPT(line) "put output_validators/v/run '#!/bin/sh' '" line "'; "

START_TEST(a_validator_gives_scores) {
    make_problem(DATA LEGACY_SCORING
                 "echo 'validation: custom score' >> problem.yaml; " SECRET("'range: 0 50'") SCRIPT(
                     "cat > $3/score.txt; exit 42") "put data/sample/testdata.yaml 'range: 0 50'");
    Text report = grade_problem("-- echo 2.5");
    assert_same(format("%s of %s", member(report, "score"), member(report, "points")),
                "12.5 of 50");
    make_problem("rm data/testdata.yaml data/*/testdata.yaml; " NEWER("'type: scoring'")
                     SCRIPT("cat > $3score_multiplier.txt; exit 42"));
    assert_same(member(grade_problem("-- echo 0.25"), "score"), "25");
    assert_has(shell("solverd grade ./p -- echo 1.5").err, "outside the test's range");
}
END_TEST

START_TEST(a_validator_that_fails_gives_no_mark_and_tells_no_student_why) {
    make_problem(DATA
                 "put problem.yaml 'validation: custom' 'limits: {validation_time: 1}'; mkdir "
                 "../class; " SCRIPT("[ $(cat $1) = 9 ] && exit 42; echo secret words; exit 0"));
    put_file("class/ann.c", PRINTING("2 * n"));
    Ran ran = shell("solverd grade ./p --source class/ann.c");
    ck_assert(ran.code == 2 && !ran.out[0]);
    assert_has(ran.err, "secret words");
    ck_assert_int_eq(shell("solverd grade ./p --class class -o marks --report full").code, 1);
    assert_has(read_file("marks/marks.csv").data,
               "not_graded,,,,,\"the problem's validator failed on test 1");
    assert_same(shell("grep -r 'secret words' marks").out, "");
    make_problem(SCRIPT("while :; do :; done"));
    assert_has(shell("solverd grade ./p" RIGHT_COMMAND).err, "time limit");
}
END_TEST

START_TEST(limits_come_from_the_package) {
    make_problem(DATA "rm .timelimit; put domjudge-problem.ini 'name = x' \"timelimit = '1.5'\"; "
                      "put problem.yaml 'limits: {memory: 64, code: 1}' 'languages: c java'");
    Text plan = shell_json("solverd tests ./p --json");
    assert_same(member(plan, "languages/1/time_limit_ms"), "4500");
    assert_same(member(plan, "memory_limit_mib"), "64");
    put_file("long.c", format("%s%s", repeated("\n", 1024), PRINTING("2 * n")));
    assert_has(shell("solverd grade ./p --source long.c").err, "this problem allows 1 KiB");
    assert_has(shell("touch a.py; solverd grade ./p --source a.py").err,
               "This problem takes c, java");

    make_problem("rm domjudge-problem.ini; put problem.yaml 'limits: {time_multiplier: 100}'");
    assert_same(member(shell_json("solverd tests ./p --json"), "time_limit_ms"), "2000");
    make_problem("put submissions/accepted/a.c '#include <time.h>' "
                 "'int main(void) { int n; scanf(\"%d\", &n); while (n == 4 && clock() < 100000) "
                 "{} printf(\"%d\", 2 * n); }'");
    const char *limit = member(shell_json("solverd tests ./p --json"), "time_limit_ms");
    ck_assert_int_ge(next_int(&limit), 10000);
}
END_TEST

START_TEST(verify_holds_each_solution_to_its_folder) {
    make_problem(
        DATA SUBTASKS
        "put .timelimit 0.2; mkdir submissions; cd submissions; "
        "mkdir accepted partially_accepted wrong_answer run_time_error time_limit_exceeded zzz; "
        "put accepted/b.rs ''; put accepted/c.py 'print 2 * int(raw_input())'; "
        "put accepted/d/main.py 'import twice'; put accepted/d/twice.py 'print(2 * int(input()))'");
    put_file("p/submissions/accepted/a.c", PRINTING("2 * n"));
    put_file("p/submissions/partially_accepted/a.c", PRINTING("n < 3 ? 2 * n : 0"));
    put_file("p/submissions/run_time_error/a.c", "int main(void) { return 1; }");
    put_file("p/submissions/time_limit_exceeded/a.c", "int main(void) { for (;;) {} }");
    put_file("p/submissions/zzz/a.c", PRINTING("n"));
    Text report = shell_json("solverd verify ./p --json");
    static const char *const expected[] = {"true", "null", "null", "true",
                                           "true", "true", "true", "null"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_same(member(report, format("submissions/%zu/ok", i)), expected[i]);
    }
    assert_same(member(report, "submissions/4/file"), "partially_accepted/a.c");
    assert_same(member(report, "submissions/4/score"), "30");
    assert_same(member(report, "warnings"), "[]");
    ck_assert_int_eq(shell("solverd verify ./p").code, 0);
    Ran ran = shell("cp p/submissions/accepted/a.c p/submissions/wrong_answer; solverd verify ./p");
    ck_assert_int_eq(ran.code, 1);
    assert_has(ran.out, "NO           accepted");
}
END_TEST

/* The second program has this mistake, and fails the larger tests too. */
static const char *const exported[][2] = {{"delivery", "deadline-is-late"},
                                          {"siege", "multiplier-counts-kinds"}};

START_TEST(an_exported_problem_gives_the_same_marks) {
    const char *name = exported[_i][0];
    ck_assert_int_eq(shell(format("solverd export %s --for kattis --seed 7 -o p.zip", name)).code,
                     0);
    const char *const programs[] = {
        format("--source '" SOURCE_DIR "/solvers/%s/solution.c'", name),
        format("-- sh -c 'head -c 3000 | \"$0\" %s %s' \"$(command -v naive)\"", name,
               exported[_i][1])};
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        Text ours = shell_json(
            format("solverd grade %s --seed 7 --json --time-limit 30 %s", name, programs[i]));
        Text read =
            shell_json(format("solverd grade ./p.zip --json --time-limit 30 %s", programs[i]));
        const char *score = member(ours, "score");
        assert_same(member(read, "score"), score);
        ck_assert(strcmp(score, "0") != 0 && (strcmp(score, "100") == 0) == (i == 0));
        for (int test = 0; test < 20; test++) {
            const char *path = format("tests/%d/score", test);
            assert_same(member(read, path), member(ours, path));
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_loop_test(tests, the_score_is_the_formats, 0, COUNT_OF(scores));
    tcase_add_test(tests, order_and_case_are_the_formats);
    tcase_add_loop_test(tests, what_cannot_be_judged_is_refused_by_name, 0, COUNT_OF(refused));
    tcase_add_loop_test(tests, a_packages_validator_judges, 0, COUNT_OF(validators));
    tcase_add_test(tests, a_validator_gives_scores);
    tcase_add_test(tests, a_validator_that_fails_gives_no_mark_and_tells_no_student_why);
    tcase_add_test(tests, limits_come_from_the_package);
    tcase_add_test(tests, verify_holds_each_solution_to_its_folder);
    tcase_add_loop_test(tests, an_exported_problem_gives_the_same_marks, 0, COUNT_OF(exported));
}
