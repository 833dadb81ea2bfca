/* A teacher's folder of tests: grading, a class, hints, verify, the server and the secrets. */
#include <unistd.h>

#include "tests/support/own_problem.h"

#define PAIRS "pair sample 4; for n in 1 2 10 11; do pair $n $n; done; "
#define EXAMPLE SOURCE_DIR "/docs/examples/sum"

START_TEST(tests_share_100_points_in_natural_order) {
    make_problem(PAIRS);
    Text report = grade_problem(WRONG_FOR("$1 == 10 || $1 == 4"));
    assert_same(member(report, "score"), "75");
    assert_same(member(report, "verdict"), "wrong_answer");
    assert_same(member(report, "tests/2/name"), "10");
    assert_same(member(report, "tests/2/message"), "line 1: expected \"20\", found \"1\"");
    assert_same(member(report, "example/input"), "4\n");
    ck_assert_int_eq(shell("solverd grade ./p" WRONG_FOR("$1 == 4")).code, 0);
    assert_same(member(shell_json("solverd tests ./p --json"), "languages/3/time_limit_ms"),
                "10000");
    make_problem("rm 11.*; echo Yes > 1.ans");
    report = grade_problem("-- awk '{ print $1 == 1 ? \"yes\" : 2 * $1 }'");
    assert_has(member(report, "score"), "66.6666");
}
END_TEST

/* Each saves the same tests in another way. */
static const char *const savings[] = {
    "sed -i 's/$/\\r/' *",
    "sed -i '1s/^/\\xef\\xbb\\xbf/' *",
    "for f in *; do iconv -t UTF-16 $f > x; mv x $f; done",
    "for f in *; do tr '\\n' '\\r' < $f > x; mv x $f; done",
    "truncate -s -1 *",
    "mv 1.in 1.IN; mv 2.ans 2.out; mv 10.ans 10.OUT; touch .DS_Store a.out notes.txt",
    "mkdir tests; mv *.* tests",
    "mv 1.in one; ln -s one 1.in",
};

START_TEST(a_test_is_the_same_however_it_was_saved) {
    make_problem(format(PAIRS "%s; cd ..; zip -qry p.zip p", savings[_i]));
    static const char *const problems[] = {"./p", "p/", "./p.zip"};
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        Ran ran = shell(format(
            "solverd grade %s --report student -- sh -c 'read n && echo $((2 * n))'", problems[i]));
        assert_has(ran.out, "Score: 100 of 100 for p\n");
    }
}
END_TEST

static const char *const mistakes[][2] = {
    {"rm 2.ans", "./p/2.in: this input has no answer"},
    {"rm 2.in", "./p/2.ans: this answer has no input"},
    {"cp 2.in 2.IN", "is the same test as"},
    {"mv 2.in 2.in.txt; mv 2.ans 2.ans.txt", "take .txt from the end"},
    {"rm [0-9]*", "there is no scored test"},
    {"echo fast > .timelimit", "./p/.timelimit, line 1: the time limit is \"fast\""},
    {"echo 8 > ../outside; ln -sf ../outside sample.in", "sample.in: this link leads outside"},
    {"mkdir ../out; ln -s ../out more", "more: this link leads outside"},
    {"put inner/problem.yaml ''", "inner/problem.yaml: name the folder"},
    {"rm 2.in; mkfifo 2.in", "2.in: this is no ordinary file"},
};

START_TEST(a_mistake_is_named_before_anything_runs) {
    make_problem(format(PAIRS "%s", mistakes[_i][0]));
    Ran ran = shell("solverd grade ./p --no-sandbox -- touch ran");
    assert_has(ran.err, mistakes[_i][1]);
    ck_assert(ran.code == 2 && !ran.out[0] && access("ran", F_OK) != 0);
}
END_TEST

START_TEST(a_bad_zip_is_the_teachers_trouble) {
    make_problem(PAIRS
                 "ln -sf /etc/passwd sample.in; zip -qy ../link.zip *; cd ..; echo x > bad.zip");
    assert_has(shell("solverd practice ./link.zip").err, "sample.in: this link leads outside");
    Ran ran = shell("solverd grade ./bad.zip --report gradescope --source absent.c");
    ck_assert(ran.code == 2 && !ran.out[0]);
}
END_TEST

static const char *hint_for(const char *command) {
    return member(grade_problem(format("--report student %s", command)), "hints/0/id");
}

START_TEST(a_wrong_solutions_outputs_bring_its_hint) {
    make_problem(PAIRS "mkdir wrong");
    put_file("p/wrong/large.c",
             "/* Hint: Mind <b>large</b> numbers. */\n" PRINTING("n < 10 ? 2 * n : n * n"));
    put_file("p/wrong/constant.py", "# Hint: Read the input.\nprint(777)\n");
    put_file("p/wrong/no_hint.c", PRINTING("3 * n"));
    Text report =
        grade_problem("--report student -- awk '{ printf \" %d \", $1 < 10 ? 2 * $1 : $1 * $1 }'");
    assert_same(member(report, "hints/0/id"), "large");
    assert_same(member(report, "hints/0/kind"), "mistake");
    assert_same(member(report, "hints/0/summary"), "Mind <b>large</b> numbers.");
    assert_same(hint_for(WRONG_FOR("$1 >= 10")), "(absent)");
    assert_same(hint_for("-- awk '{ print 3 * $1 }'"), "(absent)");
    assert_same(hint_for("-- echo 777"), "(absent)");
    assert_same(hint_for("-- true"), "no-output");
    assert_same(hint_for("-- awk '{ print \"Twice that is:\" 2 * $1 }'"), "extra-text");
    Text verified = shell_json("solverd verify ./p --json");
    assert_has(member(verified, "warnings/0"), "The hint of wrong/constant.py can never be given");
    assert_has(member(verified, "warnings/1"), "No solution is accepted");
}
END_TEST

/* Every wrong output of such a problem is the same, so only the pattern of failures can tell. */
START_TEST(one_wrong_yes_or_no_is_chance) {
    make_problem("for n in $(seq 12); do put $n.in $n; put $n.ans $((n % 2)); done; mkdir wrong");
    put_file("p/wrong/one.c", "// Hint: One.\n" PRINTING("n == 5 ? 0 : n % 2"));
    put_file("p/wrong/three.c", "// Hint: Three.\n" PRINTING("n > 9 ? 1 - n % 2 : n % 2"));
    assert_same(hint_for("-- awk '{ print $1 == 5 ? 0 : $1 % 2 }'"), "(absent)");
    assert_same(hint_for("-- awk '{ print 1 - $1 % 2 }'"), "(absent)");
    assert_same(hint_for("-- awk '{ print ($1 > 9) ? 1 - $1 % 2 : $1 % 2 }'"), "three");
}
END_TEST

/* Without a sandbox, the teacher's wrong solution can count its own runs in a file. */
START_TEST(a_class_runs_a_wrong_solution_once_and_only_if_needed) {
    make_problem(PAIRS "mkdir wrong ../class; chmod go= .");
    put_file("p/wrong/a, b.py",
             format("# Hint: Twice.\nopen('%s/runs', 'a').write('x')\nprint(100 * int(input()))\n",
                    getcwd((char[1024]){0}, 1024)));
    put_file("class/ann.c", PRINTING("2 * n"));
    const char *command = OWN_SOLVERD " grade ./p --no-sandbox --class class -o marks --jobs 3";
    assert_has(shell(command).out, "1 has full marks");
    ck_assert(access("runs", F_OK) != 0 && access("marks/seed.txt", F_OK) != 0);
    shell("for name in bo cy di; do sed 's/2 /100 /' class/ann.c > class/$name.c; done");
    assert_has(shell(format("%s --update", command)).out, "Kept the marks of 1 student");
    assert_same(read_file("runs").data, "xxxxx");
    assert_has(read_file("marks/marks.csv").data, "\"cy.c\",c,graded,0,0,\"a, b\",,");
    assert_has(shell(format("sed -i 's/$/\\r/' p/1.in; %s --update", command)).out,
               "Kept the marks of 4");
    Ran ran = shell(format("echo 100 > p/1.ans; %s --update", command));
    assert_has(ran.out, "The mean is 37.5");
    make_problem("pair class/ann/mine 1");
    assert_has(shell("solverd grade ./p --class p/class -o other").err, "Move the class out");
}
END_TEST

START_TEST(the_example_is_sound) {
    Ran ran = shell("solverd verify '" EXAMPLE "'");
    ck_assert(ran.code == 0 && !strstr(ran.out, "Warning"));
    assert_has(ran.out, "wrong/overflow.c  yes          wrong_answer");
}
END_TEST

START_TEST(a_server_offers_the_problem_and_no_secret_test) {
    make_problem(
        PAIRS "put statement.md '# Twice' '<script>x</script>' '' '[a](javascript:x) *b*' '' '|c|' "
              "'|-|'; "
              "mkdir ../all; cd ..; zip -qr all/zipped.zip p; mv p all/twice; touch all/notes.txt");
    put_file("a.c", PRINTING("2 * n"));
    Live live = live_start_command(
        "SOLVERD_TOKEN=key exec solverd serve --port 0 --run-programs --public --problems all");
    live.authorization = "Authorization: Bearer key";
    assert_same(member(curl(live, "/twice/submit -F source=@a.c"), "verdict"), "accepted");
    assert_same(member(curl(live, "/zipped/submit -F source=@a.c"), "score"), "100");
    assert_same(member(curl(live, "/twice/submit?seed=1 -F source=@a.c"), "status"), "400");
    assert_has(fetch(live, (HttpRequest){"/twice/practice"}).body.data, "\"answer\": \"8\\n\"");
    assert_same(member(curl(live, "/twice/tests"), "groups/0/tests"), "[1,2,3,4]");
    assert_has(fetch(live, (HttpRequest){"/problems"}).body.data, "{\"name\": \"zipped\"");
    const char *html = fetch(live, (HttpRequest){"/twice/statement?format=html"}).body.data;
    ck_assert_msg(strstr(html, "<em>b</em>") && strstr(html, "<table>") && !strstr(html, "script"),
                  "%s", html);
    static const char *const closed[] = {"/twice/tests/1", "/twice -d 1", "/twice/grade -F 1=2",
                                         "/twice/generate", "/twice/check -d 1"};
    for (size_t i = 0; i < COUNT_OF(closed); i++) {
        assert_has(member(curl(live, closed[i]), "detail"), "twice is a teacher's own problem");
    }
    ck_assert_int_eq(fetch(live, (HttpRequest){"/twice/submit", "{}"}).status, 401);
    shell("echo 333 > all/twice/1.ans");
    assert_has(member(curl(live, "/twice/submit -F source=@a.c"), "detail"), "files have changed");
    live_stop(live);
    assert_has(live_log(live), "\"route\":\"/twice/submit\"");

    assert_has(shell("cp -r all/twice all/siege; solverd serve --port 0 --problems all").err,
               "the name siege is taken");
    assert_has(shell("mv all/siege all/zipped; solverd serve --port 0 --problems all").err,
               "the name zipped is taken");
    assert_has(shell("rm all/twice/2.ans; solverd serve --port 0 --problems all").err,
               "twice/2.in");
}
END_TEST

/* The toolchain's folder is shown in the sandbox, as /usr/share is, so the problem is put there. */
START_TEST(no_program_and_no_compiler_sees_the_problem) {
    make_problem(
        PAIRS
        "cd ..; put tool/bin/gcc '#!/bin/sh' 'exec /usr/bin/gcc \"$@\"'; chmod +x tool/bin/gcc; "
        "put p/h.h '#error seen'; mkdir tool/lib; cp -r p tool/lib/other; mv p tool/lib/; chmod -R "
        "a+rX .");
    const char *here = getcwd((char[1024]){0}, 1024);
    const char *grade = "PATH=$PWD/tool/bin:$PATH solverd grade tool/lib/p --report student";
    put_file("other.c", format("#include \"%s/tool/lib/other/h.h\"\n", here));
    assert_has(shell(format("%s --source other.c", grade)).out, "#error seen");
    assert_has(shell(format("sed s/other/p/ other.c > own.c; %s --source own.c", grade)).out,
               "No such file");
    assert_has(shell(format("%s -- sh -c 'cat $0/lib/p/1.in; touch $0/lib/p/x' tool", grade)).out,
               "Read-only file system");
    assert_has(shell(format("%s -- sh -c 'cat $0/lib/p/1.in' tool", grade)).out, "No such file");
    if (geteuid() == 0) {
        assert_has(shell(OWN_SOLVERD " grade tool/lib/p --no-sandbox --source other.c").err,
                   "chmod go=");
    }
}
END_TEST

/* The validator repeats the test too, and the names of the secret tests differ. */
START_TEST(a_students_report_is_the_same_for_other_secret_tests) {
    put_file("copy.py", "import sys\ntext = input()\nprint(text)\nprint(text, file=sys.stderr)\n"
                        "open('/tmp/kept', 'a').write(text)\nprint(open('/tmp/kept').read())\n");
    static const char *const reports[] = {"student", "student --json", "gradescope",
                                          "prairielearn"};
    Text texts[2] = {0};
    for (int i = 0; i < 2; i++) {
        make_problem(format(
            "rm -rf *; pair data/sample/1 4; pair data/secret/name%d 12345%d; put .timelimit 9; "
            "put problem.yaml 'validation: custom'; put data/testdata.yaml 'on_reject: continue'; "
            "put output_validators/v/run '#!/bin/sh' 'cat $1 $2 | tee $3teammessage.txt "
            "$3judgemessage.txt; exit 43'",
            i, i));
        for (size_t kind = 0; kind < COUNT_OF(reports); kind++) {
            text_print(
                &texts[i], "%s",
                shell(format("solverd grade ./p --source copy.py --report %s", reports[kind])).out);
        }
    }
    assert_has(texts[0].data, "The problem's checker said:\n    4 8");
    assert_same(texts[0].data, texts[1].data);
    assert_has(shell("solverd grade ./p --source copy.py").out, "123451 246902");
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_test(tests, tests_share_100_points_in_natural_order);
    tcase_add_loop_test(tests, a_test_is_the_same_however_it_was_saved, 0, COUNT_OF(savings));
    tcase_add_loop_test(tests, a_mistake_is_named_before_anything_runs, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, a_bad_zip_is_the_teachers_trouble);
    tcase_add_test(tests, a_wrong_solutions_outputs_bring_its_hint);
    tcase_add_test(tests, one_wrong_yes_or_no_is_chance);
    tcase_add_test(tests, a_class_runs_a_wrong_solution_once_and_only_if_needed);
    tcase_add_test(tests, the_example_is_sound);
    tcase_add_test(tests, a_server_offers_the_problem_and_no_secret_test);
    tcase_add_test(tests, no_program_and_no_compiler_sees_the_problem);
    tcase_add_test(tests, a_students_report_is_the_same_for_other_secret_tests);
}
