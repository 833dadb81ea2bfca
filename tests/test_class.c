/* solverd grade --class, on folders as course sites and teachers make them. */
#include "tests/support/live.h"

#define MODEL SOURCE_DIR "/solvers/siege/solution.c"
#define RIGHT "c,graded,100,20,30,30,20,"

/* A path in the folder, a command that writes the file, and its student's row. */
static const char *const files[][3] = {
    {"=1+1.c", "cat " MODEL, "\"'=1+1\",\"\",\"'=1+1.c\"," RIGHT},
    {"anon_x9Qk_98125_a.c", "echo 'int main(void) {}'",
     "\"anon\",\"x9Qk\",\"anon_x9Qk_98125_a.c\",c,graded,0,0,0,0,0,no-output"},
    {"big.c", "head -c 300000 /dev/zero", "\"big\",\"\",\"big.c\",c,not_graded,,,,,,"},
    {"doejane_LATE_4411_98123_a-1.py", "echo 'print('",
     "\"doejane\",\"4411\",\"doejane_LATE_4411_98123_a-1.py\",python,compile_error,0,0,0,0,0,"},
    {"kim/src/a.c", "echo", "\"kim\",\"\",\"kim/b.py; kim/src/a.c\",,several_sources,,,,,,"},
    {"kim/b.py", "echo"},
    {"O\"Neil, Al_7_assignsubmission_file_main.c", "cat " MODEL,
     "\"O\"\"Neil, Al\",\"7\",\"O\"\"Neil, Al_7_assignsubmission_file_main.c\"," RIGHT},
    {"Participant_8_assignsubmission_file_/work.zip", "echo",
     "\"Participant\",\"8\",\"Participant_8_assignsubmission_file_/work.zip\",,no_source,,,,,,"},
    {"Zo\xc3\xab Li_10231_assignsubmission_file/my work.C", "cat " MODEL,
     "\"Zo\xc3\xab Li\",\"10231\",\"Zo\xc3\xab Li_10231_assignsubmission_file/my work.C\"," RIGHT},
    {"Zo\xc3\xab Li_10231_assignsubmission_file/._my work.C", "echo"},
    {"Zo\xc3\xab Li_10231_assignsubmission_onlinetext/onlinetext.html", "echo"},
    {"__MACOSX/a.c", "echo"},
};

START_TEST(every_student_gets_a_row_and_a_report) {
    Text rows = {0};
    text_print(&rows, UTF8_BOM
               "student,id,file,language,status,score,small,medium,large,rulings,hints\r\n");
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        shell(format("f='class/%s'; mkdir -p \"${f%%/*}\"; %s > \"$f\"", files[i][0], files[i][1]));
        text_print(&rows, "%s%s", files[i][2] ? files[i][2] : "", files[i][2] ? "\r\n" : "");
    }
    Ran ran = shell("solverd grade siege --class class/ -o marks --jobs 3");
    ck_assert_int_eq(ran.code, 1);
    assert_same(shell("cat marks/marks.csv").out, rows.data);
    assert_same(shell("ls marks/reports | wc -l").out, "8\n");
    assert_has(shell("cat marks/reports/anon_x9Qk.txt").out, "The program prints nothing");
    assert_has(shell("cat marks/reports/Participant_8.txt").out, "must be unpacked");
    assert_has(ran.out, "5 of 8 students have a score");
    assert_has(ran.out, "1  no-output");
    assert_same(shell("cat marks/seed.txt").out, shell("cat .state/solverd/seed").out);
    ck_assert_int_eq(shell("grep -rf marks/seed.txt marks/reports marks/marks.csv").code, 1);

    Ran again = shell("solverd grade siege --class class -o marks");
    ck_assert_int_eq(again.code, 2);
    assert_has(again.err, "never overwrites");
}
END_TEST

START_TEST(a_link_is_no_source_and_a_zip_is_no_folder) {
    shell("mkdir class; cp " MODEL " class/a.c; ln -s a.c class/b.c; touch all.zip");
    ck_assert_int_eq(shell("solverd grade siege --class class -o marks").code, 1);
    assert_has(shell("cat marks/marks.csv").out, "\"b.c\",,no_source");
    ck_assert_int_eq(
        shell("rm class/b.c; solverd grade siege --class class -o all --seed 1 --report gradescope")
            .code,
        0);
    assert_same(member(shell_json("cat all/reports/a.json"), "score"), "100");
    assert_has(shell("solverd grade siege --class all.zip -o other").err, "unpack it");
}
END_TEST

START_TEST(an_interrupted_class_leaves_nothing) {
    put_file("a.py", "import os; os.execvp('sleep', ['sleep', '20.0417'])");
    Ran ran = shell("mkdir class; mv a.py class; solverd grade siege --class class -o marks & "
                    "until pgrep -fx 'sleep 20.0417' > /dev/null; "
                    "do sleep 0.1; done; kill $!; wait; pgrep -fx 'sleep 20.0417'; ls");
    assert_same(ran.out, "cases\nclass\nprograms\n");
    Ran unsafe =
        shell("PATH=/absent '" SOLVERD "' grade siege --class class -o marks; echo $?; ls");
    assert_same(unsafe.out, "2\ncases\nclass\nprograms\n");
    assert_has(unsafe.err, "--no-sandbox");
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_test(tests, every_student_gets_a_row_and_a_report);
    tcase_add_test(tests, a_link_is_no_source_and_a_zip_is_no_folder);
    tcase_add_test(tests, an_interrupted_class_leaves_nothing);
}
