/* Grading from source: every language, and files as students save them. */
#include "runner/entry_point.h"
#include "tests/support/live.h"

#define STRESS "solverd stress %s --json --no-hints --shrink-time 0.001 --time-limit 60 "

/* The problem, a right program, and its language. */
static const char *const right[][3] = {
    {"delivery", SOURCE_DIR "/solvers/delivery/solution.c", "c"},
    {"reactor", "programs/reactor.cpp", "c++"},
    {"delivery", "programs/delivery.java", "java"},
    {"delivery", "programs/delivery.py", "python"},
    {"delivery", "programs/delivery.js", "javascript"},
};

/* Each turns the source on its standard input into how someone saves it. # starts a comment. */
static const char *const savings[] = {
    "sed '1s/^/\\xef\\xbb\\xbf/; s/$/\\r/'",
    "{ cat; echo '# \xe4\xb8\xad\xe6\x96\x87 x'; } | iconv -f UTF-8 -t GBK",
    "{ cat; echo '# caf\xc3\xa9'; } | iconv -f UTF-8 -t UTF-16",
};

START_TEST(a_right_source_passes_however_it_is_saved) {
    const char *extension = strrchr(right[_i][1], '.');
    for (size_t i = 0; i < COUNT_OF(savings); i++) {
        const char *saving = replaced(savings[i], "#", strcmp(extension, ".py") == 0 ? "#" : "//");
        Text reply =
            shell_json(format("name=\"./-my work \xc3\xa9 (2)$(echo %s | tr a-z A-Z)\"; (%s) < "
                              "'%s' > \"$name\"; " STRESS "--runs 3 --source \"$name\"",
                              extension, saving, right[_i][1], right[_i][0]));
        assert_same(reply.data, format("{\"passed\": true, \"runs\": 3, \"language\": \"%s\"}\n",
                                       right[_i][2]));
    }
}
END_TEST

/* Under the default memory limit. Node's exit must not cut its 20 MB short. */
static const char *const heavy[][2] = {
    {"delivery", "java"}, {"reactor", "java"}, {"reactor", "js"}, {"reactor", "py"}};

START_TEST(a_plain_solution_fits_in_memory) {
    Text reply = shell_json(format(STRESS "--runs 1 --profile max --source programs/%s.%s",
                                   heavy[_i][0], heavy[_i][0], heavy[_i][1]));
    assert_same(member(reply, "passed"), "true");
}
END_TEST

#define JAVA(body)                                                                                 \
    "class A { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }\npublic static void "     \
    "main(String[] w) {" body "} }"

/* A file's name and content, the verdict, and a part of what the compiler or the program says. A
 * program that only prints nothing is a wrong_answer. */
static const char *const programs[][4] = {
    {"a.c", "int main(void) {\nreturn x; }", "compile_error", "a.c:2"},
    {"a.c",
     "#ifndef ONLINE_JUDGE\n#error\n#endif\n#include <math.h>\nint main(int n) { return sqrt(n) - "
     "1; }",
     "wrong_answer", ""},
    {"a.c", "#include <assert.h>\nint main(void) { assert(0); }", "runtime_error", "Assertion"},
    {"a.cpp", "int main() { y; }", "compile_error", "a.cpp:1"},
    {"a.cpp",
     "#include <bit>\n#include <algorithm>\n#include <numbers>\nusing namespace std;\nint "
     "numbers;\nint main() { return numbers; }",
     "wrong_answer", ""},
    {"a.cpp", "#include <vector>\nint main() { return std::vector<int>().at(1); }", "runtime_error",
     "out_of_range"},
    {"a.java", "public class B {\nint x = ; }", "compile_error", "B.java:2"},
    {"a.java", "public class B {}", "compile_error", "no class has a method main"},
    {"a.java", JAVA("f(1000000);"), "wrong_answer", ""},
    {"a.java", JAVA("long[] a = new long[25000000];"), "wrong_answer", ""},
    {"a.java", JAVA("long[] a = new long[125000000];"), "memory_limit", "OutOfMemoryError"},
    {"a.java", "public class \xe7\xad\x94 { public static void main(String[] w) {} }",
     "wrong_answer", ""},
    {"a.py", "x = 1\nprint x\n", "compile_error", "line 2"},
    {"a.py", "import sys\nprint('x\\n' * 9999, file=sys.stderr)\n[][1]\n", "runtime_error",
     "IndexError: list index out of range\n"},
    {"a.py", "x = 'a' * (1 << 30)\n", "memory_limit", ""},
    {"a.js", "let x;\nlet x;\n", "compile_error", "a.js:2"},
    {"a.mjs", "import fs from 'fs';\nawait fs;\n", "wrong_answer", ""},
    {"a.js", "const f = (n) => n && f(n - 1) + 1;\nf(1000000);\n", "wrong_answer", ""},
    {"a.js", "console.error('\\x1b[2J\\u202e\\u00e9'); null.x;\n", "runtime_error",
     "\\x1b[2J\\xe2\\x80\\xae\xc3\xa9"},
};

START_TEST(a_source_gets_its_verdict) {
    put_file(programs[_i][0], programs[_i][1]);
    Text reply = shell_json(format(STRESS "--runs 1 --source %s", "siege", programs[_i][0]));
    ck_assert_msg(strcmp(member(reply, "verdict"), programs[_i][2]) == 0, "%.2000s", reply.data);
    assert_has(
        member(reply, strcmp(programs[_i][2], "compile_error") == 0 ? "compiler_output" : "errors"),
        programs[_i][3]);
}
END_TEST

START_TEST(a_compiler_that_reads_without_end_is_stopped) {
    put_file("a.c", "#include \"/dev/zero\"\n");
    Text reply = shell_json(format(STRESS "--memory-limit 64MiB --source a.c", "siege"));
    assert_has(member(reply, "compiler_output"), "The compiler was stopped");
}
END_TEST

START_TEST(a_compile_error_fails_every_test) {
    put_file("a.c", "int main(void) { return x; }");
    Text reply = shell_json("solverd grade siege --json --source a.c");
    assert_same(member(reply, "score"), "0");
    assert_same(member(reply, "language"), "c");
    assert_same(member(reply, "tests/19/verdict"), "compile_error");
    Ran ran = shell("solverd grade siege --language c++ --source - < a.c");
    assert_has(ran.out, "    main.cpp:1");
    ck_assert_int_eq(ran.code, 1);
}
END_TEST

START_TEST(java_as_a_command_has_its_classes_and_its_heap) {
    shell("sed /^package/d programs/delivery.java > Delivery.java; javac Delivery.java");
    static const char *const commands[] = {"java Delivery", "timeout 99 java -cp /none:. Delivery"};
    Text reply = shell_json(format(STRESS "--memory-limit 200MiB --runs 1 --profile max -- %s",
                                   "delivery", commands[_i]));
    assert_same(member(reply, "passed"), "true");
}
END_TEST

/* A version manager's script needs files that the sandbox does not show. It gets the caller's
 * variables too, of which Kubernetes can set thousands. */
START_TEST(a_toolchain_is_found_in_a_home_folder) {
    shell("mkdir -p home/shims home/versions/1/bin; chmod 700 home; cp $(node -p process.execPath) "
          "home/versions/1/bin/node; "
          "echo 1 > home/version; printf '#!/bin/sh\\nexec %s/versions/$(cat %s/version)/bin/node "
          "\"$@\"\\n' $PWD/home $PWD/home > home/shims/node; chmod +x home/shims/node");
    put_file("a.js", "throw process.execPath + ' ' + require('fs').existsSync(process.execPath + "
                     "'/../../../../version');");
    Text reply = shell_json(format(
        "export $(seq -f V%%g=1 3000); PATH=$PWD/home/shims:$PATH " STRESS "--runs 1 --source a.js",
        "siege"));
    assert_has(member(reply, "errors"), "/home/versions/1/bin/node false");
}
END_TEST

/* A source, its file and its main class. */
static const char *const java[][3] = {
    {"class A { void main() {} }", "Main.java", "A"},
    {"package a . b;\nimport x.y;\npublic final class C { static void main() {} }", "C.java",
     "a.b.C"},
    {"/* public class X { */ // void main\nclass A { String s = \"}\\\"\"; char c = '{'; } public "
     "class B { void main() {} }",
     "B.java", "B"},
    {"class A { void main() {} public class I {} } public class B { Object o = A.class; void "
     "main() {} }",
     "B.java", "B"},
    {"public class A { int record; static class I { static void main() {} } }", "A.java", "A$I"},
    {"public interface A { String s = \"\"\"\n\" } \"\"\"; static void main() {} }", "A.java", "A"},
    {"class A { static void main(int x) {} } class B { void main(String... s) {} }", "Main.java",
     "B"},
    {"}}} class", "Main.java", ""},
};

START_TEST(java_names_are_read_from_the_source) {
    Outline names = source_outline(LANGUAGE_JAVA, bytes_of(java[_i][0]));
    assert_same(format("%s.java", names.public_class ? names.public_class : "Main"), java[_i][1]);
    assert_same(names.main_class, java[_i][2]);
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    ADD_TABLE(tests, a_right_source_passes_however_it_is_saved, right);
    /* A sanitizer sees only solverd, and these spend their time in the program. */
    tcase_add_loop_test(tests, a_plain_solution_fits_in_memory, 0, SANITIZED ? 1 : COUNT_OF(heavy));
    ADD_TABLE(tests, a_source_gets_its_verdict, programs);
    tcase_add_test(tests, a_compiler_that_reads_without_end_is_stopped);
    tcase_add_test(tests, a_compile_error_fails_every_test);
    tcase_add_loop_test(tests, java_as_a_command_has_its_classes_and_its_heap, 0, 2);
    tcase_add_test(tests, a_toolchain_is_found_in_a_home_folder);
    ADD_TABLE(tests, java_names_are_read_from_the_source, java);
}
