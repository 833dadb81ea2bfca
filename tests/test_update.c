/* A class's folder of marks: no finished mark is lost, and --update grades only what it must. */
#include <unistd.h>

#include "tests/support/class.h"

static const char *scores(void) {
    return shell("tail -n +2 marks/marks.csv | cut -d, -f1,6 | tr -d '\"' | xargs").out;
}

START_TEST(an_update_grades_only_the_new_the_changed_and_the_unscored) {
    put_class((ClassFile[]){{"a.c", RIGHT_SOURCE},
                            {"b.c", BROKEN_SOURCE},
                            {"c/a.rar", "echo"},
                            {"d.c", RIGHT_SOURCE},
                            {NULL}});
    shell(GRADE_CLASS "class -o marks --seed 77 --memory-limit 100MiB --json");
    assert_same(scores(), "a,100 b,0 c, d,100\n");
    shell("rm class/d.c; echo mine >> marks/marks.csv; echo mine | tee -a marks/reports/a.json "
          "marks/reports/b.json");
    put_class(
        (ClassFile[]){{"b.c", RIGHT_SOURCE},
                      {"c/a.c", RIGHT_SOURCE},
                      {"e.c", RIGHT_SOURCE
                       "; echo '__attribute__((constructor)) void f(void) { static volatile char "
                       "a[150 << 20]; for (int i = 0; i < sizeof a; i += 999) a[i] = 1; }'"},
                      {NULL}});
    Ran ran = shell(GRADE_CLASS "class -o marks --update");
    assert_has(ran.out, "Kept the marks of 1 student whose");
    assert_same(scores(), "a,100 b,100 c,100 d,100 e,0\n");
    assert_same(member(shell_json("cat marks/reports/e.json"), "tests/0/verdict"), "memory_limit");
    assert_same(shell("cat marks/seed.txt").out, "77\n");
    assert_same(shell("grep -rlx mine marks | sort").out,
                "marks/backup-1/marks.csv\nmarks/backup-1/reports/b.json\nmarks/reports/a.json\n");

    static const char *const refused[][2] = {
        {GRADE_CLASS "class -o marks --update --seed 78", "keeps the folder's seed"},
        {GRADE_CLASS "class -o marks --update --memory-limit 1GiB", "keeps the folder's limits"},
        {"solverd grade siege --class class -o marks --update", "another problem"},
        {GRADE_CLASS "absent -o marks --update", "cannot read absent"},
        {GRADE_CLASS "class -o class --update", "no folder of marks"},
        {"echo '{\"version\": 2}' >> marks/solverd-state.jsonl; " GRADE_CLASS
         "class -o marks --update",
         "a later solverd"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        ran = shell(refused[i][0]);
        ck_assert_int_eq(ran.code, 2);
        assert_has(ran.err, refused[i][1]);
        assert_same(scores(), "a,100 b,100 c,100 d,100 e,0\n");
    }
}
END_TEST

static const char *const signals[] = {"HUP", "KILL"};

START_TEST(an_interrupted_class_keeps_its_finished_marks) {
    const char *sleeper = format("sleep 20.%d", getpid());
    put_class((ClassFile[]){
        {"a.c", RIGHT_SOURCE},
        {"b.c", format("echo 'int main(void) { execlp(\"sleep\", \"sleep\", \"20.%d\", 0L); }'",
                       getpid())},
        {NULL}});
    shell(format(
        GRADE_CLASS
        "class -o marks --jobs 1 & until pgrep -fx '%s'; do sleep 0.1; done; kill -%s $!; wait",
        sleeper, signals[_i]));
    await_shell(format("! pgrep -fx '%s'", sleeper));
    ck_assert_int_ne(access("marks/marks.csv", F_OK), 0);
    /* A full disk can leave half a record. */
    shell("printf '{\"student\": \"b' >> marks/solverd-state.jsonl");
    put_class((ClassFile[]){{"b.c", SILENT_SOURCE}, {NULL}});

    Ran failed = shell("PATH=/absent '" SOLVERD "' grade delivery --class class -o marks --update");
    ck_assert_int_eq(failed.code, 2);
    assert_has(failed.err, "The finished marks are kept");
    ck_assert_int_ne(access("marks/marks.csv", F_OK), 0);

    assert_has(shell(GRADE_CLASS "class -o marks --update").out, "Kept the marks of 1 student");
    assert_same(scores(), "a,100 b,0\n");
}
END_TEST

START_TEST(a_class_that_gets_no_mark_leaves_no_folder) {
    put_class((ClassFile[]){{"a.c", RIGHT_SOURCE}, {NULL}});
    Ran ran =
        shell("PATH=/absent '" SOLVERD "' grade delivery --class class -o marks; echo $?; ls");
    assert_same(ran.out, "2\ncases\nclass\nprograms\n");
    assert_has(ran.err, "--no-sandbox");
}
END_TEST

/* tests/released/VERSION-marks is the folder that this release wrote for the class below. */
static const char *const releases[] = {"2.0.0"};

START_TEST(the_folder_of_a_release_opens_whole) {
    put_class((ClassFile[]){
        {"Ann Lee_101_assignsubmission_file/a.c", RIGHT_SOURCE},
        {"Bo Ek_102_assignsubmission_file/a.c", "sed 's/lateness > 0/lateness >= 0/' " MODEL},
        {NULL}});
    const char *old = format("'" SOURCE_DIR "/tests/released/%s-marks'", releases[_i]);
    shell(format("cp -r %s marks", old));
    assert_has(shell("solverd grade siege --class class -o marks --update").err, "another problem");
    ck_assert_int_eq(shell(GRADE_CLASS "class -o marks --update").code, 0);
    assert_same(shell("cut -d, -f1-11 marks/marks.csv").out,
                shell(format("tr -d '\\r' < %s/marks.csv", old)).out);
    assert_same(shell(format("cp marks/seed.txt marks/backup-1; diff -r %s marks/backup-1; stat -c "
                             "%%a marks/seed.txt",
                             old))
                    .out,
                "600\n");
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_test(tests, an_update_grades_only_the_new_the_changed_and_the_unscored);
    ADD_TABLE(tests, an_interrupted_class_keeps_its_finished_marks, signals);
    tcase_add_test(tests, a_class_that_gets_no_mark_leaves_no_folder);
    ADD_TABLE(tests, the_folder_of_a_release_opens_whole, releases);
}
