/* solverd grade --class: who the students of a download are, and what each of them gets. */
#include "tests/support/class.h"

#define RIGHT_ROW "c,graded,100,15,25,30,30,,"

static const ClassFile plain[] = {
    {"=1+1.c", RIGHT_SOURCE, "\"'=1+1\",\"\",\"'=1+1.c\"," RIGHT_ROW ","},
    {"Ann.c", RIGHT_SOURCE, "\"Ann\",\"\",\"Ann.c\"," RIGHT_ROW ","},
    {"ann.c", BROKEN_SOURCE, "\"ann\",\"\",\"ann.c\",c,compile_error,0,0,0,0,0,,,"},
    {"ann ~2.c", SILENT_SOURCE, "\"ann ~2\",\"\",\"ann ~2.c\",c,graded,0,0,0,0,0,no-output,,"},
    {"big.c", "head -c 300000 /dev/zero",
     "\"big\",\"\",\"big.c\",,not_graded,,,,,,,,\"a source is over the limit of 256 KiB: big.c\""},
    {"eve/starter.c", SILENT_SOURCE,
     "\"eve\",\"\",\"eve/starter.c\",c,graded,0,0,0,0,0,no-output,,\"these files may hold code, "
     "but were not used: work.rar\""},
    {"eve/work.rar", "echo"},
    {"kim/b.c", SILENT_SOURCE,
     "\"kim\",\"\",\"kim/b.c; kim/src/a.c\",,several_sources,,,,,,,,\"there are 2 programs"},
    {"kim/src/a.c", SILENT_SOURCE},
    {"lab_3_2026_bob.c", RIGHT_SOURCE,
     "\"lab_3_2026_bob\",\"\",\"lab_3_2026_bob.c\"," RIGHT_ROW ","},
    {"lab_3_2026_cat.zip", "echo damaged",
     "\"lab_3_2026_cat\",\"\",\"lab_3_2026_cat.zip\",,not_graded,,,,,,,,\"cannot unpack"},
    {"lab_3_2026_dan.rs", "echo",
     "\"lab_3_2026_dan\",\"\",\"lab_3_2026_dan.rs\",,no_source,,,,,,,,\"there is no source"},
    {"__MACOSX/a.c", "echo"},
    {NULL}};

static const ClassFile moodle[] = {
    {". Sukarno_41030_assignsubmission_file/main.c", RIGHT_SOURCE,
     "\". Sukarno\",\"41030\",\". Sukarno_41030_assignsubmission_file/main.c\"," RIGHT_ROW ","},
    {"Default group_assignsubmission_file/a.c", BROKEN_SOURCE, "\"Default group\",\"\","},
    {"O\"Neil, Al_7_assignsubmission_file_Zoe_10231_assignsubmission_file_a.c", BROKEN_SOURCE,
     "\"O\"\"Neil, Al\",\"7\","},
    {"Participant_8_assignsubmission_file_/work.zip", "cp " MODEL " a.c; zip -q - a.c",
     "\"Participant\",\"8\",\"Participant_8_assignsubmission_file_/work.zip/a.c\"," RIGHT_ROW ","},
    {"Participant_9_assignsubmission_onlinetext/onlinetext.html", "echo",
     "\"Participant\",\"9\",\"Participant_9_assignsubmission_onlinetext\",,no_source,"},
    {"Zo\xc3\xab Li_10231_assignsubmission_file/my work.C", RIGHT_SOURCE,
     "\"Zo\xc3\xab Li\",\"10231\",\"Zo\xc3\xab Li_10231_assignsubmission_file/my "
     "work.C\"," RIGHT_ROW ","},
    {"Zo\xc3\xab Li_10231_assignsubmission_file/._my work.C", "echo"},
    {"Zo\xc3\xab Li_10231_assignsubmission_onlinetext/onlinetext.html", "echo"},
    {NULL}};

static const ClassFile canvas[] = {
    {"LATE_anon_x9Qk_98125_a.c", BROKEN_SOURCE,
     "\"anon\",\"x9Qk\",\"LATE_anon_x9Qk_98125_a.c\",c,compile_error,0,0,0,0,0,,yes,"},
    {"doejane_LATE_4411_98123_main-1.c", "echo '#include \"all.h\"'; echo 'int main(void);'",
     "\"doejane\",\"4411\",\"doejane_LATE_4411_98124_all-1.h; "
     "doejane_LATE_4411_98123_main-1.c\"," RIGHT_ROW "yes,"},
    {"doejane_LATE_4411_98124_all-1.h", RIGHT_SOURCE},
    {"kayeli_4412_text.html", "echo", "\"kayeli\",\"4412\",\"kayeli_4412_text.html\",,no_source,"},
    {"leemo_LATE_4413_link.html", "echo",
     "\"leemo\",\"4413\",\"leemo_LATE_4413_link.html\",,no_source,,,,,,,yes,"},
    {"malory_4414_98126_doejane_4411_98123_a.c", BROKEN_SOURCE, "\"malory\",\"4414\","},
    {"ngsam_4415_98127_2_a.c", BROKEN_SOURCE, "\"ngsam\",\"4415\","},
    {"quinn4416_question_77_98128_a.c", BROKEN_SOURCE, "\"quinn\",\"4416\","},
    {"team_1_4417_98129_a.c", BROKEN_SOURCE, "\"team_1\",\"4417\","},
    {NULL}};

static const ClassFile *const downloads[] = {plain, moodle, canvas};

START_TEST(every_student_gets_a_row_from_a_folder_and_from_a_wrapped_zip) {
    put_class(downloads[_i]);
    ck_assert_int_eq(shell(GRADE_CLASS "class/ -o marks --jobs 3").code, 1);
    const char *marks = shell("cat marks/marks.csv").out;
    Bytes rows = bytes_of(marks);
    ck_assert(bytes_start_with(
        rows,
        UTF8_BOM "student,id,file,language,status,score,tiny,short,long,full,hints,late,note\r\n"));
    bytes_take_line(&rows);
    int count = 0;
    for (const ClassFile *file = downloads[_i]; file->path; file++) {
        if (file->row) {
            ck_assert_msg(bytes_start_with(rows, file->row), "wanted %s\nin %s", file->row,
                          rows.data);
            bytes_take_line(&rows);
            count++;
        }
    }
    ck_assert_uint_eq(rows.size, 0);
    assert_same(shell("ls marks/reports | wc -l").out, format("%d\n", count));

    shell("mkdir outer; mv class outer; echo > outer/.DS_Store; zip -qr all.zip outer");
    assert_has(shell(GRADE_CLASS "all.zip -o zipped").out, "outer/.DS_Store");
    assert_same(shell("cat zipped/marks.csv").out, marks);
}
END_TEST

START_TEST(the_summary_and_the_reports_say_what_happened) {
    put_class((ClassFile[]){
        {"a.c", RIGHT_SOURCE}, {"b.c", SILENT_SOURCE}, {".hidden.c", "echo"}, {NULL}});
    Ran ran = shell(GRADE_CLASS "class -o marks");
    ck_assert_int_eq(ran.code, 0);
    assert_has(ran.out, "2 of 2 students have a score. The mean is 50.0, and 1 has full marks.");
    assert_has(ran.out, "1  no-output");
    assert_has(ran.out, "(1): .hidden.c");
    assert_has(shell("cat marks/reports/b.txt").out, "The program prints nothing");
    assert_same(shell("cat marks/seed.txt").out, shell("cat .state/solverd/seed").out);
    assert_has(shell(GRADE_CLASS "class -o marks").err, "never overwrites");

    shell("ln -s a.c class/c.c");
    ran = shell(GRADE_CLASS "class -o full --report full");
    ck_assert_int_eq(ran.code, 1);
    assert_has(ran.out, "These need your eye:\n  c: there is no source");
    assert_same(shell("stat -c %a full/seed.txt full/reports/a.txt").out, "600\n600\n");
    assert_same(shell("grep -rlf marks/seed.txt marks full").out,
                "marks/seed.txt\nfull/seed.txt\n");
}
END_TEST

START_TEST(a_right_output_that_loses_points_gets_a_note) {
    put_class((ClassFile[]){{"a.c", "sed 's/^    return 0;/    return 1;/' " MODEL}, {NULL}});
    ck_assert_int_eq(shell(GRADE_CLASS "class -o marks --report gradescope --seed 7").code, 1);
    assert_has(shell("cat marks/marks.csv").out, "every output was right");
    assert_same(member(shell_json("cat marks/reports/a.json"), "score"), "0");
}
END_TEST

START_TEST(a_name_is_safe_for_a_file_and_for_a_terminal) {
    const char *long_name = format("x%s", repeated("\xe6\x9d\x8e", 80));
    put_class((ClassFile[]){
        {format("%s.txt", long_name), "echo"}, {"a\x1b[2J\nb\xff.txt", "echo"}, {NULL}});
    Ran ran = shell(GRADE_CLASS "class -o marks");
    ck_assert_int_eq(ran.code, 1);
    ck_assert_ptr_null(strchr(ran.out, '\x1b'));
    Ran names = shell("ls marks/reports | cat - marks/marks.csv | iconv -f UTF-8 -t UTF-8");
    ck_assert_int_eq(names.code, 0);
    ck_assert_ptr_null(strchr(names.out, '\x1b'));
    assert_same(shell("ls marks/reports | wc -l").out, "2\n");
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    ADD_TABLE(tests, every_student_gets_a_row_from_a_folder_and_from_a_wrapped_zip, downloads);
    tcase_add_test(tests, the_summary_and_the_reports_say_what_happened);
    tcase_add_test(tests, a_right_output_that_loses_points_gets_a_note);
    tcase_add_test(tests, a_name_is_safe_for_a_file_and_for_a_terminal);
}
