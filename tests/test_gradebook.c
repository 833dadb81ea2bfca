/* The way back: the gradebook and feedback.zip, held to the rules of the sites' importers. */
#include <unistd.h>

#include "tests/support/class.h"

#define MOODLE_HEADING                                                                             \
    "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade),Feedback "        \
    "comments\r\n"
/* Participant 104 only shares the id of Red team. Dee has handed in no source. */
#define MOODLE_ROWS(ann, bo, red)                                                                  \
    "Participant 101,Zo\xc3\xab O'Lee,Submitted,," ann ",7.50,-,\"- good, but slow\"\r\n"          \
    "Participant 102,. Bo,Submitted,," bo ",7.50,-,\r\n"                                           \
    "Participant 103,Dee,Submitted,,,7.50,-,\r\n"                                                  \
    "Participant 104,Eve,No submission,Blue team,3.00,7.50,-,\r\n"                                 \
    "Participant 105,Fay,Submitted,Red team," red ",7.50,-,\r\n"
#define MOODLE_FILLED UTF8_BOM MOODLE_HEADING MOODLE_ROWS("7.50", "0.00", "7.50")

static const ClassFile moodle[] = {{"Zoe\xcc\x88 OLee_101_assignsubmission_file/a.c", RIGHT_SOURCE},
                                   {". Bo_102_assignsubmission_file/a.c", BROKEN_SOURCE},
                                   {"Dee_103_assignsubmission_file/a.rar", "echo"},
                                   {"Red team_104_assignsubmission_file/a.c", RIGHT_SOURCE},
                                   {"Gus_106_assignsubmission_file/a.c", BROKEN_SOURCE},
                                   {NULL}};

/* Each turns the sheet on its standard input into how a spreadsheet saves the sheet. */
static const char *const savings[] = {
    "cat",
    "tr -d '\\r' | sed '1s/^/\\xef\\xbb\\xbf/'; echo ',,,,,,,'; echo",
    "sed 's/,/;/g; s/good;/good,/'",
    "sed 's/,/\\t/g; s/good\\t/good,/' | iconv -f UTF-8 -t UTF-16",
    "echo 'Lab 3'; echo; sed 's/^/,/; s/\\r$/,,\\r/'",
};

START_TEST(a_moodle_worksheet_is_filled_however_it_is_saved) {
    put_class(moodle);
    put_file("clean.csv", MOODLE_HEADING MOODLE_ROWS("", "1.00", ""));
    for (size_t i = 0; i < COUNT_OF(savings); i++) {
        Ran ran = shell(format("(%s) < clean.csv > sheet.csv; " GRADE_CLASS
                               "class -o marks --gradebook sheet.csv %s",
                               savings[i], i ? "--update" : ""));
        assert_has(ran.out, "match no row of the gradebook (1): Gus");
        assert_has(ran.out, "stay as they were (2): Dee, Eve");
        assert_same(shell("cat marks/gradebook.csv").out, MOODLE_FILLED);
    }
    shell("sed \"s/ O'Lee/\xc2\xa0O\xe2\x80\x99Lee/\" clean.csv > curly.csv; " GRADE_CLASS
          "class -o marks --gradebook curly.csv --update");
    assert_has(shell("cat marks/gradebook.csv").out, "Lee,Submitted,,7.50,");
    put_file("de.csv", "ID;Name;Status;Bewertung;Bestwertung;Ge\xc3\xa4ndert\nTeilnehmer/"
                       "in101;Zo\xc3\xab O'Lee;=1+1;;12,50;-\n");
    shell(GRADE_CLASS "class -o marks --gradebook de.csv --update");
    assert_has(shell("cat marks/gradebook.csv").out,
               "Teilnehmer/in101,Zo\xc3\xab O'Lee,\"'=1+1\",12.50,\"12,50\",-\r\n");
}
END_TEST

/* Prints each name of feedback.zip. Python decodes a name as UTF-8 only if the zip says so. */
#define LIST_FEEDBACK                                                                              \
    "python3 -X utf8 -c 'import zipfile; "                                                         \
    "print(*zipfile.ZipFile(\"marks/feedback.zip\").namelist(), sep=\"\\n\")'"

/* Moodle splits a folder's name at its underscores, and takes the second field for the id. */
START_TEST(moodle_gets_the_students_report_even_beside_full_ones) {
    put_class(moodle);
    shell(GRADE_CLASS "class -o marks --report full");
    assert_same(
        shell(LIST_FEEDBACK).out,
        "Bo_102_assignsubmission_file_/report.txt\nDee_103_assignsubmission_file_/report.txt\n"
        "Gus_106_assignsubmission_file_/report.txt\nRed "
        "team_104_assignsubmission_file_/report.txt\n"
        "Zoe\xcc\x88 OLee_101_assignsubmission_file_/report.txt\n");
    put_class((ClassFile[]){
        {"Gus_106_assignsubmission_file/a.c", "sed 's/lateness > 0/lateness >= 0/' " MODEL},
        {NULL}});
    shell(GRADE_CLASS "class -o marks --update");
    assert_same(shell("unzip -p marks/feedback.zip 'Gus*'").out,
                shell("solverd grade delivery --report student --source class/Gus*").out);
}
END_TEST

#define CANVAS_SHEET(ann, team)                                                                    \
    "Student,ID,SIS User ID,SIS Login ID,Section,Lab 2 (70),Lab 3 (71),Current Score\r\n"          \
    ",,,,,,Manual Posting,\r\n"                                                                    \
    "Points Possible,,,,,10.00,20.00,(read only)\r\n"                                              \
    "\"Lee, Ann\",4411,007,ann,A,9.00," ann ",90.00\r\n"                                           \
    "\"Ek, Bo\",4412,008,bo,A,,EX,\r\n"                                                            \
    "\"Ng, Cy\",4413,009,cy,A,,,\r\n"                                                              \
    "\"Oz, Di\",4414,010,di,A,," team ",\r\n"

/* Canvas takes a name's first two fields of digits for the user and the attachment. */
START_TEST(canvas_gets_its_column_and_its_names) {
    put_class((ClassFile[]){{"leeann_LATE_4411_98121_a.c", RIGHT_SOURCE},
                            {"ekbo_4412_98122_a.c", BROKEN_SOURCE},
                            {"ngcy_4413_text.html", "echo"},
                            {"team_1_4414_98124_a.c", BROKEN_SOURCE},
                            {NULL}});
    put_file("sheet.csv", CANVAS_SHEET("", ""));
    assert_has(shell(GRADE_CLASS "class -o marks --gradebook sheet.csv").err,
               "--column and one of \"Lab 2 (70)\", \"Lab 3 (71)\"");
    ck_assert_int_ne(access("marks", F_OK), 0);
    Ran ran = shell(GRADE_CLASS "class -o marks --gradebook sheet.csv --column 'lab 3'");
    assert_has(ran.out, "the site takes no file for them (1): ngcy");
    assert_same(shell("cat marks/gradebook.csv").out, CANVAS_SHEET("20.00", "0.00"));
    assert_same(shell(LIST_FEEDBACK).out, "ekbo_4412_98122_report.txt\nleeann_LATE_4411_98121_"
                                          "report.txt\nteam-1_4414_98124_report.txt\n");
}
END_TEST

/* A sheet, and a part of the reason why a Moodle download cannot use the sheet. */
static const char *const unusable[][2] = {
    {CANVAS_SHEET("", ""), "is not a grading worksheet"},
    {MOODLE_HEADING "Participant 101,Zo\xeb,,,,7.50,-,\r\n", "CSV UTF-8"},
    {MOODLE_HEADING "Participant 101,\"Zo", "line 2"},
    {MOODLE_HEADING "Participant 101,Zo,,,,Pass,-,\r\n", "no column of points"},
};

START_TEST(an_unusable_sheet_is_refused_before_any_grading) {
    put_class((ClassFile[]){moodle[2], {NULL}});
    put_file("sheet.csv", unusable[_i][0]);
    Ran ran = shell(GRADE_CLASS "class -o marks --gradebook sheet.csv");
    ck_assert_int_eq(ran.code, 2);
    assert_has(ran.err, unusable[_i][1]);
    ck_assert_int_ne(access("marks", F_OK), 0);
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_test(tests, a_moodle_worksheet_is_filled_however_it_is_saved);
    tcase_add_test(tests, moodle_gets_the_students_report_even_beside_full_ones);
    tcase_add_test(tests, canvas_gets_its_column_and_its_names);
    ADD_TABLE(tests, an_unusable_sheet_is_refused_before_any_grading, unusable);
}
