/* Which of a student's files are the program. Each project is graded on a suite whose answer is its
 * input. */
#include <sys/resource.h>

#include "cli/source_files.h"
#include "tests/support/echo_suite.h"
#include "tests/support/live.h"

/* Writes the folder `work` from lines of the form PATH: CONTENT. A ~ in the content stands for a
 * line break. */
static void put_project(const char *files) {
    for (Bytes rest = bytes_of(files); rest.size > 0;) {
        Bytes line = bytes_take_line(&rest);
        const char *colon = strstr(line.data, ": ");
        const char *path = format("work/%.*s", (int)(colon - line.data), line.data);
        const char *content = format("%.*s\n", (int)(line.data + line.size - colon - 2), colon + 2);
        shell(format("mkdir -p \"$(dirname '%s')\"", path));
        put_file(path, replaced(content, "~", "\n"));
    }
}

/* The report, or else the reason why there is none. `second` may be NULL. */
static Text grade_paths(const char *first, const char *second) {
    static const Group group = {"all", 1, 1, 100};
    TestSuite suite = echo_suite((TestPlan){"echo", 1, 1, &group, 1});
    Memory memory = {0};
    Fault fault = {0};
    Submission submission = {{&memory, &fault}, NO_LANGUAGE};
    Text report = {0};
    if (read_sources(&submission.files, (const char *[]){first, second}, second ? 2 : 1,
                     NO_LANGUAGE)) {
        report = report_of(&submission, &suite, FOR_STUDENT);
    } else {
        text_print(&report, "%s", fault.detail);
    }
    memory_release(&memory);
    return report;
}

#define C_ECHO "int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", n); }"
#define C_SAME "int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", same(n)); }"
#define JAVA_MAIN(value)                                                                           \
    "public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt(); "   \
    "System.out.println(" value "); }"
#define JS_INPUT "require('fs').readFileSync(0, 'utf8')"

/* A right project, the files that it uses, and the entry points that are passed over. */
static const char *const right[][3] = {
    /* clang-format off */
    {"main.cpp: #include <cstdio>~#include \"types.h\"~" C_SAME "\n"
     "types.h: inline int same(int n) { return n; }",
     "main.cpp types.h"},
    {"main.c: int same(int);~" C_SAME "\n"
     "util.c: int same(int n) { return n; }\n"
     "unfinished.c: int other(\n"
     "old/util.c: int same(int n) { return 0; }",
     "main.c util.c"},
    {"src/main.cpp: #include <cstdio>~#include <util.h>~" C_SAME "\n"
     "src/util.c: int same(int n) { return n; }\n"
     "include/util.h: int same(int);\n"
     "tests/test_util.cpp: #include <gtest/gtest.h>~int main() {}\n"
     "cmake-build-debug/CMakeFiles/id.c: " C_ECHO "\n"
     "build/copy.c: " C_ECHO,
     "include/util.h src/main.cpp src/util.c", "tests/test_util.cpp"},
    {"main.c: #include \"util.c\"~" C_SAME "\n"
     "util.c: int same(int n) { return n; }",
     "main.c util.c"},
    {"start.c: #include \"all.h\"\n"
     "all.h: " C_ECHO "\n"
     "generate.c: int main(void) { puts(\"x\"); }",
     "all.h start.c", "generate.c"},
    /* Canvas numbers the files that are sent again. */
    {"main-1.c: #include \"util.h\"~" C_SAME "\n"
     "util-1.h: int same(int n) { return n; }",
     "main-1.c util-1.h"},
    {"src/main/java/module-info.java: module lab {}\n"
     "src/main/java/lab/package-info.java: package lab;\n"
     "src/main/java/lab/App-1.java: package lab; import lab.util.*; public class App {" JAVA_MAIN("Pair.same(n)") "}\n"
     "src/main/java/lab/util/Pair.java: package lab.util; public class Pair { public static int same(int n) { return n; } }\n"
     "src/test/java/lab/AppTest.java: package lab; import org.junit.Test; class AppTest { @Test void a() { App.main(null); } }",
     "src/main/java/lab/App-1.java src/main/java/lab/util/Pair.java"},
    {"main.py: from lib.util import same~import reader~print(same(reader.read()))\n"
     "reader.py: def read(): return input()\n"
     "lib/__init__.py: \n"
     "lib/util.py: from .deep import same\n"
     "lib/deep.py: def same(n): return n\n"
     "venv/bin/activate_this.py: print(input())\n"
     ".idea/a.py: print(input())",
     "lib/__init__.py lib/deep.py lib/util.py main.py reader.py"},
    {"solution.py: def solve(n): return n~if __name__ == '__main__': print(solve(input()))\n"
     "test_solution.py: import unittest, solution~unittest.main()\n"
     "gen.py: print(7)",
     "solution.py", "gen.py test_solution.py"},
    {"solution.py: print(input())\n"
     "test_solution.py: import pytest, solution",
     "solution.py", "test_solution.py"},
    {"index.js: console.log(require('./lib/util').same(" JS_INPUT ") * require('one'))\n"
     "lib/util.js: exports.same = (n) => n\n"
     "node_modules/one/index.js: module.exports = 1\n"
     "node_modules/other/index.js: console.log(" JS_INPUT ")",
     "index.js lib/util.js node_modules/one/index.js"},
    {"main.js: import {same} from './util.js'; import fs from 'fs'; console.log(same(fs.readFileSync(0, 'utf8')))\n"
     "util.js: export const same = (n) => n",
     "main.js util.js"},
    {"-o.c: " C_ECHO "\n"
     "@a $(b).c: int unused;",
     "-o.c"},
    /* clang-format on */
};

static const char *as_words(const char *array) {
    const char *words = replaced(replaced(replaced(array, "\",\"", " "), "[\"", ""), "\"]", "");
    return strcmp(words, "[]") == 0 || strcmp(words, "(absent)") == 0 ? "" : words;
}

START_TEST(a_right_project_gets_full_marks) {
    put_project(right[_i][0]);
    Text report = grade_paths("work", NULL);
    ck_assert_msg(strstr(report.data, "\"score\": 100,"), "%.2000s", report.data);
    assert_same(as_words(member(report, "files")), right[_i][1]);
    assert_same(as_words(member(report, "passed_over")), right[_i][2] ? right[_i][2] : "");
}
END_TEST

START_TEST(a_zip_or_several_paths_are_like_a_folder) {
    put_project(right[0][0]);
    shell("cd work; zip -qr ../Work.ZIP .; cd ..; zip -q outer.zip Work.ZIP; echo 'print(7)' > "
          "gen.py");
    assert_same(grade_paths("Work.ZIP", NULL).data, grade_paths("work", NULL).data);
    assert_same(grade_paths("work/main.cpp", "work/types.h").data, grade_paths("work", NULL).data);
    assert_same(member(grade_paths("outer.zip", NULL), "score"), "100");
    Text report = grade_paths("Work.ZIP", "gen.py");
    assert_same(member(report, "score"), "100");
    assert_same(member(report, "passed_over"), "[\"gen.py\"]");
}
END_TEST

/* A project, and a part of its report or of the reason why it gets none. */
static const char *const wrong[][2] = {
    {"a.py: print(input())\nb.js: console.log(" JS_INPUT ")",
     "each of them answers a practice input rightly: a.py, b.js"},
    {"a.py: print(0)\nb.py: print(0)", "none of them answers a practice input rightly: a.py, b.py"},
    {"lab.ipynb: {}\nreport.pdf: %PDF\nvenv/a.py: print(input())", "solverd cannot read lab.ipynb"},
    {"main.c: #include \"lib/types.h\"~" C_ECHO "\nlib/types.h: ~int x = y;", "lib/types.h:2:"},
    {"main.py: import util\nutil.py: ~1 / 0", "util.py\\\", line 2"},
    {"Main.java: class Main {" JAVA_MAIN(
         "Util.f()") "}\nUtil.java: class Util {~static int f() { return x; } }",
     "Util.java:2"},
};

START_TEST(a_fault_is_named_by_the_students_own_files) {
    put_project(wrong[_i][0]);
    assert_has(grade_paths("work", NULL).data, wrong[_i][1]);
}
END_TEST

/* Python's commands that fill the ZipFile `z`, and a part of the report or of the refusal. */
static const char *const zips[][2] = {
    {"z.writestr('../a.py', RIGHT); z.writestr('x/../../b.py', RIGHT)", "there is no source"},
    {"i = ZipInfo('a.py'); i.external_attr = 0o120777 << 16; z.writestr(i, '../right.py')",
     "solverd cannot read a.zip/a.py"},
    {"z.writestr('src\\\\main.py', 'import a'); z.writestr('src\\\\a.py', RIGHT)",
     "\"score\": 100,"},
    {"z.writestr('a\\x1b.py', RIGHT)", "[\"a_.py\"]"},
    {"z.writestr('a.py', RIGHT); z.writestr('a.py', RIGHT)", "there are 2 programs"},
    {"z.writestr('a.c', 'int main() { puts(\"2\"); }'); z.writestr('a.C', ''); "
     "z.writestr('.//a.c', '')",
     "\"language\": \"c\""},
    {"z.writestr('a.c', 'int main() { puts(\"1\"); }'); z.writestr('a.c/b.h', '')",
     "\"score\": 100,"},
    {"z.writestr('a.py', RIGHT); z.writestr('film.mp4', bytes(200 << 20))", "\"score\": 100,"},
    {"z.writestr('a.py', bytes(200 << 20))", "over the limit of 256 KiB"},
    {"z.writestr('b.zip', bytes(129 << 20))", "over the limit of 128 MiB"},
    {"for i in range(501): z.writestr(f'{i}.h', '')", "over the limit of 500 files of code"},
    {"for i in range(17): z.writestr(f'{i}.h', bytes(1 << 18))", "over the limit of 4 MiB of code"},
    {"for i in range(100001): z.writestr(ZipInfo(f'{i}/'), '')", "over the limit of 100000 files"},
    {"z.writestr('b.zip', nest(nest(nest(b''))))", "over the limit of 3 zips inside each other"},
    {"z.writestr('a.py', RIGHT); z.filelist[0].CRC ^= 1", "this file is damaged"},
    {"z.writestr('a.py', RIGHT); z.filelist[0].flag_bits |= 1", "it needs a password"},
};

START_TEST(a_zip_is_untrusted) {
    put_file("right.py", "print(input())");
    put_file("make.py",
             format("import io\nfrom zipfile import *\nRIGHT = 'print(input())'\n"
                    "def nest(inner):\n    f = io.BytesIO()\n"
                    "    with ZipFile(f, 'w') as y: y.writestr('c.zip', inner)\n"
                    "    return f.getvalue()\n"
                    "with ZipFile('a.zip', 'w', ZIP_DEFLATED, compresslevel=1) as z:\n    %s\n",
                    zips[_i][0]));
    ck_assert_int_eq(shell("python3 make.py").code, 0);
    assert_has(grade_paths("a.zip", NULL).data, zips[_i][1]);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    ck_assert_int_lt(usage.ru_maxrss, 100L * 1024);
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    ADD_TABLE(tests, a_right_project_gets_full_marks, right);
    tcase_add_test(tests, a_zip_or_several_paths_are_like_a_folder);
    ADD_TABLE(tests, a_fault_is_named_by_the_students_own_files, wrong);
    ADD_TABLE(tests, a_zip_is_untrusted, zips);
}
