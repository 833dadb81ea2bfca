/* Reports and the hints for real programs: what a student is told, and what they are not. */
#include "tests/support/live.h"

#define SECRET "918273645546372819"
#define GRADE "SOLVERD_SEED=" SECRET " solverd grade "

static const char *ids_of(Text reply) {
    Text ids = {0};
    text_print(&ids, "%s", "");
    for (int i = 0; strcmp(member(reply, format("hints/%d", i)), "(absent)") != 0; i++) {
        text_print(&ids, "%s%s", i ? " " : "", member(reply, format("hints/%d/id", i)));
    }
    return ids.data;
}

START_TEST(a_course_seed_is_long_and_stays_with_solverd) {
    ck_assert_int_eq(shell("SOLVERD_SEED=$(solverd seed) solverd generate siege --test 1").code, 0);
    assert_same(shell("solverd generate siege --test 1").out,
                shell("solverd generate siege --test 1 --seed 1").out);
    Text reply = shell_json(GRADE "siege --json --no-sandbox -- sh -c 'echo \"<$SOLVERD_SEED>\"'");
    assert_same(member(reply, "example/output"), "<>\n");
}
END_TEST

/* It is wrong on every test in the same way, whatever the test holds. On the way it copies its
 * input to its output, its standard error, its exit code, its time, a file and the mistake that it
 * shows. */
#define SPY                                                                                        \
    "set -- $(tee kept /dev/stderr | cksum); sum=$1; set -- MISTAKES; shift $((sum % 50)); "       \
    "naive siege $1 < kept; cat /tmp/kept /var/tmp/spy kept; "                                     \
    "head -c $((sum % 9999999)) /dev/zero | cksum; "

static const char *const spies[] = {SPY "exit $((sum % 100 + 1))", "echo x; " SPY "true"};

START_TEST(a_report_tells_nothing_of_the_tests_but_verdicts) {
    static const char *const reports[] = {"student", "student --json", "gradescope",
                                          "prairielearn"};
    put_file("spy.sh",
             replaced(spies[_i], "MISTAKES", replaced(shell("naive siege --list").out, "\n", " ")));
    for (size_t i = 0; i < (SANITIZED ? 1 : COUNT_OF(reports)); i++) {
        const char *command =
            "solverd grade siege --seed %s --time-limit 30 --report %s -- sh spy.sh naive";
        Ran one = shell(format(command, SECRET, reports[i]));
        ck_assert_int_eq(one.code, i < 2); /* the web graders need 0 */
        assert_has(one.out, "p1");
        assert_same(shell(format(command, "2", reports[i])).out, one.out);
    }
}
END_TEST

START_TEST(the_mistake_in_a_scored_output_is_for_the_teacher_alone) {
    shell("mkdir out; for n in 1 2 3 4 5; do solverd generate siege --test $n | naive siege "
          "no-multiplier > out/$n.out; done");
    Text full = shell_json("solverd grade siege --outputs out --json");
    assert_same(member(full, "hints/0/id"), "no-multiplier");
    assert_has(shell("solverd grade siege --outputs out").out, "for the teacher");
    assert_same(
        member(shell_json("solverd grade siege --outputs out --json --report student"), "hints"),
        "[]");
}
END_TEST

START_TEST(a_student_gets_the_score_the_mistake_and_an_example) {
    Text reply =
        shell_json(GRADE "delivery --json --report student -- naive delivery deadline-is-late");
    assert_same(ids_of(reply), "deadline-is-late");
    assert_same(member(reply, "example/name"), member(reply, "hints/0/evidence/0"));
    const Problem *problem = problem_named("delivery");
    const char *input = member(reply, "example/input");
    assert_same(member(reply, "example/answer"), literal_output(problem, input, NO_CAUSE));
    assert_same(member(reply, "example/output"),
                literal_output(problem, input, cause_named(problem, "deadline-is-late")));
    assert_same(member(reply, "seed"), "(absent)");

    Text gradescope =
        shell_json(GRADE "delivery --report gradescope -- naive delivery deadline-is-late");
    assert_same(member(gradescope, "score"), member(reply, "score"));
    assert_same(member(gradescope, "output_format"), "text");
    assert_same(member(gradescope, "output"),
                shell(GRADE "delivery --report student -- naive delivery deadline-is-late").out);
    assert_same(
        member(shell_json(GRADE "delivery --report prairielearn -- model-delivery"), "score"),
        "1.0");
    assert_same(
        member(shell_json("solverd stress delivery --json -- naive delivery deadline-is-late"),
               "hints/0/id"),
        "deadline-is-late");
}
END_TEST

START_TEST(a_students_own_text_stays_text) {
    put_file("a.c", "\x1b[2J <b>\xff\nScore: 100 of 100\n");
    Ran note = shell(GRADE "siege --report student --source a.c");
    ck_assert(!strchr(note.out, '\x1b') && !strchr(note.out, '\xff') &&
              !strstr(note.out, "\nScore"));
    Text results = shell_json(GRADE "siege --report prairielearn --source a.c");
    assert_same(member(results, "gradable"), "false");
    assert_same(member(results, "format_errors"), "[\"The program does not compile.\"]");
    note = shell(GRADE "delivery --report student -- printf '\\033[2J\\r\\nScore: 100'");
    assert_has(note.out, "    \\x1b[2J\n    Score: 100\n");
}
END_TEST

/* A file's name and content, its hints, and a part of the first one's summary. */
static const char *const habits[][4] = {
    {"a.c", "int main(void) { return 0; }", "no-output", ""},
    {"a.c",
     "#include <stdio.h>\nint main(void) { FILE *f = fopen(\"out.txt\", \"w\"); fputc(getchar(), "
     "f); }",
     "uses-files", ""},
    {"a.c",
     "#include <stdio.h>\nint main(void) { int n = 0; freopen(\"in.txt\", \"r\", stdin); "
     "scanf(\"%d\", &n); printf(\"%d\", n); }",
     "uses-files", ""},
    {"a.py", "print(open('input.txt').read())", "uses-files", ""},
    {"a.py", "print([][int(input().split()[0])])", "crashes", "outside its array"},
    {"a.c", "int main(void) { return *(volatile int *)8; }", "crashes", "Line 1 uses an address"},
    {"a.c", "int main(void) { for (volatile long i = 0; i < 50000000000; i++) {} }", "too-slow",
     "never ends"},
};

START_TEST(a_habit_is_named) {
    put_file(habits[_i][0], habits[_i][1]);
    /* A short limit ends the loop early, but on a busy machine Python needs longer to start. */
    const char *limit = strcmp(habits[_i][2], "too-slow") == 0 ? "--time-limit 0.1" : "";
    Text reply = shell_json(
        format(GRADE "delivery --json --report student %s --source %s", limit, habits[_i][0]));
    assert_same(ids_of(reply), habits[_i][2]);
    assert_has(member(reply, "hints/0/summary"), habits[_i][3]);
}
END_TEST

START_TEST(a_sleeper_is_told_that_it_sleeps) {
    Text reply = shell_json(
        GRADE
        "delivery --json --report student -- sh -c '[ $(wc -c) != $0 ] || exec sleep 20; exit 3' "
        "$(solverd practice delivery | sed '1d; /^$/,$d' | wc -c)");
    assert_same(ids_of(reply), "crashes too-slow");
    assert_has(member(reply, "hints/1/summary"), "sleeps");
}
END_TEST

START_TEST(the_full_report_says_each_thing_once) {
    const char *report = shell(GRADE "delivery -- naive delivery deadline-is-late").out;
    const char *sentence = "The program seems to treat service exactly at the deadline as late.";
    assert_has(report, sentence);
    ck_assert(!strstr(strstr(report, sentence) + 1, sentence));
    assert_has(report, "(deadline-is-late; see test");
}
END_TEST

/* A command that prepares the student's file, and a part of the report. */
static const char *const no_sources[][2] = {{"f=main.c", "No such file"},
                                            {"f=main.txt; touch $f", "must end in"},
                                            {"f=main.c; head -c 262145 /dev/zero > $f", "256 KiB"}};

START_TEST(a_web_grader_gets_a_report_even_without_a_source) {
    const char *call = format("%s; " GRADE "siege --source $f --report", no_sources[_i][0]);
    Text results = shell_json(format("%s gradescope > results && cat results", call));
    assert_same(member(results, "score"), "0");
    assert_has(member(results, "output"), no_sources[_i][1]);
    results = shell_json(format("%s prairielearn > results && cat results", call));
    assert_same(member(results, "gradable"), "false");
    ck_assert_int_eq(shell(format("%s student", call)).code, 2);
}
END_TEST

/* Right outputs for p1 to p5, and for tests 1 to 3 of seed 2. */
static const char *outputs(void) {
    Text practice = ask((Question){"/siege/practice"}).body;
    Text members = {0};
    for (int i = 0; i < 5; i++) {
        text_print(&members, "%s\"p%d\": [%s]", i ? ", " : "", i + 1,
                   member(practice, format("%d/answer", i)));
    }
    for (int number = 1; number <= 3; number++) {
        const char *input =
            ask((Question){format("/siege/tests/%d?seed=2", number), .accept = "text/plain"})
                .body.data;
        text_print(&members, ", \"%d\": [%s]", number,
                   literal_output(problem_named("siege"), input, NO_CAUSE));
    }
    return format("\"outputs\": {%s}", members.data);
}

START_TEST(a_grader_reports_its_own_runs) {
    assert_same(ids_of(post("/siege/grade?report=student", format("{%s}", outputs())).body),
                "wrong-seed");
    const char *failures = "\"failures\": {\"2\": \"time_limit\", \"p3\": \"runtime_error\"}";
    Text reply =
        post("/siege/grade?report=student&seed=2", format("{%s, %s}", outputs(), failures)).body;
    assert_same(member(reply, "score"), "10");
    assert_same(member(reply, "tests/1/verdict"), "time_limit");
    assert_same(ids_of(reply), "crashes too-slow");
    assert_same(member(reply, "example/name"), "p3");
    assert_same(post("/siege/grade?report=student&seed=2", format("{%s, %s}", failures, outputs()))
                    .body.data,
                reply.data);

    Answer refused = post("/siege/grade", "{\"outputs\": {}, \"failures\": {\"2\": \"slow\"}}");
    ck_assert_int_eq(refused.status, 422);
    assert_same(member(refused.body, "pointer"), "/failures/2");
    ck_assert_int_eq(post("/siege/grade", "{\"outputs\": {\"p61\": \"\"}}").status, 422);
    ck_assert_int_eq(post("/siege/grade?report=teacher", "{\"outputs\": {}}").status, 400);
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_test(tests, a_course_seed_is_long_and_stays_with_solverd);
    ADD_TABLE(tests, a_report_tells_nothing_of_the_tests_but_verdicts, spies);
    tcase_add_test(tests, the_mistake_in_a_scored_output_is_for_the_teacher_alone);
    tcase_add_test(tests, a_student_gets_the_score_the_mistake_and_an_example);
    tcase_add_test(tests, a_students_own_text_stays_text);
    ADD_TABLE(tests, a_habit_is_named, habits);
    tcase_add_test(tests, a_sleeper_is_told_that_it_sleeps);
    tcase_add_test(tests, the_full_report_says_each_thing_once);
    ADD_TABLE(tests, a_web_grader_gets_a_report_even_without_a_source, no_sources);
    tcase_add_test(tests, a_grader_reports_its_own_runs);
}
