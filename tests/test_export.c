/* The structure of exported packages. docs/exporting-to-a-judge.md says what the judges themselves
 * made of them.
 */
#include <stdlib.h>

#include "tests/support/live.h"
#include "tests/support/yaml.h"

static void succeed(const char *command) {
    Ran ran = shell(command);
    ck_assert_msg(ran.code == 0, "%s: exit %d: %.1000s%.1000s", command, ran.code, ran.out,
                  ran.err);
}

/* The files STEM.in and STEM.ans are this test and its answer. */
static void assert_holds_test(const char *problem, int number, const char *stem) {
    succeed(format("solverd generate %s --test %d --seed 9 | cmp - %s.in && solverd solve %s %s.in "
                   "| cmp - %s.ans",
                   problem, number, stem, problem, stem, stem));
}

static void assert_holds_sample(int problem, const char *stem) {
    assert_same(read_file(format("%s.in", stem)).data, sample(problem).input);
    assert_same(read_file(format("%s.ans", stem)).data, sample(problem).output);
}

static void assert_holds_source(const char *problem, const char *name, const char *path) {
    assert_same(read_file(path).data,
                read_file(format("%s/solvers/%s/%s", SOURCE_DIR, problem, name)).data);
}

START_TEST(a_kattis_package_is_scored_and_validates_itself) {
    const Problem *problem = problems[_i];
    const char *name = problem->name;
    succeed(format("solverd export %s --for kattis --seed 9 -o p && cc -O1 -o validator "
                   "p/input_validators/validator/*.c",
                   name));
    Text settings = yaml_as_json("p/problem.yaml");
    assert_same(member(settings, "type"), "scoring");
    assert_same(member(settings, "limits/memory"), format("%d", problem->tests->memory_limit_mib));
    ck_assert_uint_ge(strtoul(member(settings, "limits/output"), NULL, 10) << 20,
                      2 * problem->output_bytes);
    assert_holds_sample(_i, "p/data/sample/1");
    assert_holds_source(name, "solution.c", "p/submissions/accepted/solution.c");
    const char *latex = read_file("p/problem_statement/problem.en.tex").data;
    assert_has(latex, format("\\problemname{%s}\n", member(settings, "name")));
    /* The judge prints the limits and the samples itself. */
    ck_assert(!strstr(latex, "Time limit") && !strstr(latex, "Memory limit"));
    for (size_t i = 0; i < MAX_SAMPLES && problem->samples[i]; i++) {
        ck_assert(!strstr(latex, problem->samples[i]));
        assert_same(read_file(format("p/data/sample/%zu.in", i + 1)).data, problem->samples[i]);
    }
    assert_has(latex, "\\section*{Scoring}");
    ck_assert(!strchr(latex, '`') && !strstr(latex, "\n## "));

    for (int number = 1; number <= TEST_COUNT; number++) {
        const TestGroup *group = group_of_test(problem->tests, number);
        const char *folder =
            format("p/data/secret/%02d-%s", (int)(group - problem->tests->groups) + 1, group->name);
        assert_same(member(yaml_as_json(format("%s/testdata.yaml", folder)), "range"),
                    format("0 %d", 5 * (group->last - group->first + 1)));
        folder = format("%s/%02d", folder, number);
        Text scoring = yaml_as_json(format("%s/testdata.yaml", folder));
        assert_same(member(scoring, "accept_score"), "5");
        assert_holds_test(name, number, format("%s/%02d", folder, number));
        ck_assert_int_eq(shell(format("./validator %s < %s/%02d.in",
                                      member(scoring, "input_validator_flags"), folder, number))
                             .code,
                         42);
    }
    /* The exported validator and solverd's own agree on what is not valid, too. */
    static const char *const edits[] = {
        "s/[ 0-9]/& /", "s/$/ /", "s/$/\\r/", "1s/^/0/",
        "1s/^/+/",      "$d",     "$p",       "$s/[0-9]*$/99999999999/",
        "$G",           "d"};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        succeed(format("sed '%s' p/data/sample/1.in > bad", edits[i]));
        ck_assert_msg(shell("./validator < bad").code == 43, "%s", edits[i]);
    }
    const char *first = problem->tests->groups[0].name;
    ck_assert_int_eq(
        shell(format("./validator --group %s < $(ls p/data/secret/*/20/20.in)", first)).code,
        shell(format("solverd validate %s --as kattis --group %s < $(ls p/data/secret/*/20/20.in)",
                     name, first))
            .code);
}
END_TEST

START_TEST(dmoj_and_hydro_packages_list_every_test) {
    succeed("solverd export delivery --for dmoj --seed 9 -o d && solverd export delivery --for "
            "hydro --seed 9 -o h");
    Text dmoj = yaml_as_json("d/init.yml");
    Text hydro = yaml_as_json("h/delivery/testdata/config.yaml");
    const TestSet *set = problem_named("delivery")->tests;
    for (int number = 1; number <= TEST_COUNT; number++) {
        const TestGroup *group = group_of_test(set, number);
        const char *subtask = format("subtasks/%d", (int)(group - set->groups));
        assert_same(member(dmoj, format("test_cases/%d", number - 1)),
                    format("{\"in\":\"%d.in\",\"out\":\"%d.ans\",\"points\":5}", number, number));
        assert_same(
            member(hydro, format("%s/cases/%d", subtask, number - group->first)),
            format("{\"input\":\"%d.in\",\"output\":\"%d.ans\",\"score\":5}", number, number));
        assert_same(member(hydro, format("%s/type", subtask)), "sum");
        assert_holds_test("delivery", number, format("d/%d", number));
        assert_holds_test("delivery", number, format("h/delivery/testdata/%d", number));
    }
    assert_same(member(dmoj, "test_cases/20"), "(absent)");
    assert_same(member(hydro, "time"), "1000ms");
    assert_same(member(yaml_as_json("h/delivery/problem.yaml"), "title"), "Delivery");
    assert_holds_source("delivery", "statement.md", "h/delivery/problem.md");
    assert_holds_source("delivery", "solution.c", "h/delivery/std/solution.c");
}
END_TEST

START_TEST(a_pass_fail_package_has_no_points) {
    succeed("solverd export siege --for kattis --pass-fail --seed 9 -o p");
    ck_assert_int_eq(
        shell("grep -rE '^(type|grading|range|accept_score):' p --include '*.yaml'").code, 1);
    assert_holds_test("siege", 1, "p/data/secret/01-small/01");
    assert_holds_test("siege", 20, "p/data/secret/04-rulings/20");
    assert_same(
        member(yaml_as_json("p/data/secret/02-medium/testdata.yaml"), "input_validator_flags"),
        "--group medium");
    assert_has(shell("solverd export siege --for dmoj --pass-fail -o q").err,
               "only with --for kattis");
}
END_TEST

/* Commands that change the answer to delivery's sample, and whether it stays right. */
static const struct {
    const char *command;
    bool right;
} respellings[] = {
    {"cat", true},
    {"tr '\\n' ' '", true},
    {"sed 's/^/ \\t\\v\\f/; s/$/\\r\\n/'", true},
    {"head -c -1", true},
    {"sed '1s/^/\\xef\\xbb\\xbf/'", true},
    {"iconv -t UTF-16", true},
    {"sed '1s/^/\\xef\\xbb\\xbf/' | iconv -f UTF-8 -t UTF-16BE", true},
    {"iconv -t UTF-16 | head -c -1", false},
    {"true", false},
    {"sed 1d", false},
    {"sed '$d'", false},
    {"sed '$p'", false},
    {"sed 's/12/1 2/'", false},
    {"sed 's/12/012/'", false},
    {"sed 's/12/120/'", false},
    {"sed 's/12/12.0/'", false},
    {"sed 's/12/12\\x00/'", false},
    {"tr -d '\\n'", false},
};

START_TEST(the_dmoj_and_hydro_checkers_agree_with_solverd) {
    succeed(
        "solverd export delivery --for dmoj --seed 9 -o d && solverd export delivery --for hydro "
        "--seed 9 -o h && cc -O2 -o hydro h/delivery/testdata/checker.c");
    assert_same(member(yaml_as_json("d/init.yml"), "checker"), "checker.py");
    assert_same(member(yaml_as_json("h/delivery/testdata/config.yaml"), "checker"), "checker.c");
    put_file("d/dmoj.py", "import checker, sys\n"
                          "files = [open(name, 'rb').read() for name in sys.argv[1:]]\n"
                          "sys.exit(not checker.check(*files, point_value=5))\n");
    put_file("in", sample_of("delivery").input);
    put_file("ans", sample_of("delivery").output);
    static const char *const checkers[] = {"solverd check delivery in out", "./hydro in out ans",
                                           "python3 d/dmoj.py out ans"};
    for (size_t i = 0; i < COUNT_OF(respellings); i++) {
        succeed(format("(%s) < ans > out", respellings[i].command));
        for (size_t j = 0; j < COUNT_OF(checkers); j++) {
            Ran ran = shell(checkers[j]);
            ck_assert_msg(ran.code == !respellings[i].right && !strstr(ran.err, "Traceback"),
                          "%s after %s", checkers[j], respellings[i].command);
        }
    }
}
END_TEST

/* The limits run from one under which the program cannot load to one under which it succeeds. */
START_TEST(nothing_is_left_when_memory_runs_out) {
    int refusals = 0;
    Ran ran = {1};
    for (int kib = 8192; ran.code != 0; kib += 64) {
        ran = shell(format("ulimit -v %d; exec solverd export delivery --for plain --seed 9 -o %s",
                           kib, _i ? "q.zip" : "q"));
        refusals += ran.code == 2;
        ck_assert(kib < 64 * 1024);
        assert_same(shell("ls -d *partial*").out, "");
    }
    ck_assert_int_gt(refusals, 0);
}
END_TEST

START_TEST(a_zip_has_the_folders_files_and_the_same_bytes_each_time) {
    static const char *const judges[] = {"kattis", "dmoj", "hydro", "plain"};
    const char *export = format("solverd export delivery --for %s --seed 9 -o", judges[_i]);
    succeed(
        format("%s folder/ && %s a.zip && sleep 1 && TZ=Asia/Tokyo %s b.zip && cmp a.zip b.zip && "
               "unzip -q a.zip -d unpacked && diff -r folder unpacked",
               export, export, export));
    if (_i == 3) {
        assert_holds_test("delivery", 20, "folder/20");
        assert_holds_source("delivery", "statement.md", "folder/statement.md");
        assert_holds_source("delivery", "solution.c", "folder/solution.c");
    }
}
END_TEST

START_TEST(nothing_is_overwritten_or_left_half_written) {
    const char *path = _i ? "out.zip" : "out";
    const char *export = format("solverd export reactor --seed 1 --for plain -o %s", path);
    /* A limit on the size of files fails a write as a full disk does. */
    Ran full = shell(format("ulimit -f 2000; %s", export));
    ck_assert_int_eq(full.code, 2);
    assert_same(full.err, format("solverd: cannot write %s: File too large\n", path));
    assert_same(shell("ls -A").out, "cases\nprograms\n");

    const char *interrupt =
        "until ls -d *.partial-*/package > /dev/null 2>&1; do sleep 0.01; done; kill $!; wait $!";
    ck_assert_int_eq(shell(format("%s & %s", export, interrupt)).code, 128 + 15);
    assert_same(shell("ls -A").out, "cases\nprograms\n");

    put_file(path, "mine");
    Ran again = shell(export);
    ck_assert_int_eq(again.code, 2);
    assert_has(again.err, "never overwrites");
    assert_same(read_file(path).data, "mine");
}
END_TEST

START_TEST(a_terminal_sees_progress_and_memory_is_bounded) {
    const char *limit = SANITIZED ? "" : "ulimit -d 65536;";
    Ran ran = shell(
        format("%s script -qec 'solverd export reactor --for plain -o out.zip' /dev/null", limit));
    ck_assert_int_eq(ran.code, 0);
    assert_has(ran.out, "writing test 20 of 20");
}
END_TEST

void add_tests(TCase *tests) {
    ADD_FOR_EACH_PROBLEM(tests, a_kattis_package_is_scored_and_validates_itself);
    tcase_add_test(tests, dmoj_and_hydro_packages_list_every_test);
    tcase_add_test(tests, a_pass_fail_package_has_no_points);
    tcase_add_test(tests, the_dmoj_and_hydro_checkers_agree_with_solverd);
    /* A sanitizer needs terabytes of address space. */
    tcase_add_loop_test(tests, nothing_is_left_when_memory_runs_out, 0, SANITIZED ? 0 : 2);
    tcase_add_loop_test(tests, a_zip_has_the_folders_files_and_the_same_bytes_each_time, 0, 4);
    tcase_add_loop_test(tests, nothing_is_overwritten_or_left_half_written, 0, 2);
    tcase_add_test(tests, a_terminal_sees_progress_and_memory_is_bounded);
}
