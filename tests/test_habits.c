/* A program that gives the right answer on an ordinary machine gets its points, whatever the habits
 * of its author. Each program here is a right solution of siege's first `tiny` input with one such
 * habit: it prints ANSWER, which the test replaces with the literal solver's answer. */
#include "tests/support/live.h"

static const char *answer(void) {
    const char *input = generated("siege", "tiny", 1, "text/plain");
    return replaced(literal_output(problem_named("siege"), input, NO_CAUSE), "\n", "");
}

static Text run_once(const char *name, const char *source) {
    put_file(name, replaced(source, "ANSWER", answer()));
    return shell_json(format("solverd stress siege --json --runs 1 --no-hints --shrink-time 0.001 "
                             "--time-limit 60 --source %s",
                             name));
}

#define JAVA_MAIN "public static void main(String[] a) "

/* The bytes \xe4\xe0 and \xed\xee are two different words in Windows-1251. */
static const char *const right[][2] = {
    {"a.c", "#include <stdio.h>\nlong long table[12000000] = {ANSWER};\n"
            "int main(int n, char **a) { printf(\"%lld\", table[n - 1]); }"},
    {"a.cpp",
     "#include <cstdio>\nstruct Node { long long a = ANSWER, b[15] = {}; } nodes[600000];\n"
     "int main(int n, char **) { printf(\"%lld\", nodes[n].a); }"},
    {"a.c", "compare(int *a, int *b) { return *a - *b; }\n"
            "main() { int v[] = {ANSWER + 1, ANSWER}; qsort(v, 2, sizeof(int), compare);\n"
            "printf(\"%d\", v[0]); }"},
    {"a.c", "#include <stdio.h>\nvoid main() { printf(\"ANSWER\\n\"); }"},
    {"a.c", "#include <stdio.h>\n__attribute__((noinline)) inline int f(void) { return ANSWER; }\n"
            "int main(void) { printf(\"%d\", f()); }"},
    {"a.c", "#include <stdio.h>\nint main(void) { char c; int n = 0;\n"
            "while ((c = getchar()) != EOF && n++ < 99999) {}\nif (n < 99999) puts(\"ANSWER\"); }"},
    {"a.java",
     "class Pair { " JAVA_MAIN "{} }\nclass Main { " JAVA_MAIN "{ System.out.println(ANSWER); } }"},
    {"a.java",
     "public class Game { void main() {} }\nclass Start { " JAVA_MAIN
     "{ if (System.getProperty(\"ONLINE_JUDGE\") != null) System.out.println(ANSWER); } }"},
    {"a.java",
     "class Main { // \xe4\xe0 \x95\\u\n" JAVA_MAIN "{ int \xe4\xe0 = ANSWER, \xed\xee = 0;\n"
     "System.err.println(\"\xe4\xe0\"); System.out.println(\xe4\xe0 + \xed\xee); } }"},
    {"a.py",
     "# coding: cp1251\n\xe4\xe0 = ANSWER\n\xed\xee = 0\nprint(\xe4\xe0 + ord('\xe0') - 1072)"},
    {"a.py", "# -*- coding: utf-8 -*-\n\xe4\xe0 = ANSWER\n\xed\xee = 0\nprint(\xe4\xe0)"},
    {"a.py", UTF8_BOM "# coding: gbk\nprint(ANSWER * len('\xe4\xb8\xad'))"},
    {"a.py",
     "import resource as r\nr.setrlimit(r.RLIMIT_STACK, (r.RLIM_INFINITY, r.RLIM_INFINITY))\n"
     "print(ANSWER)"},
    {"a.py", "import multiprocessing\nif __name__ == '__main__':\n"
             "    with multiprocessing.Pool(2) as pool:\n        print(pool.apply(abs, [ANSWER]))"},
    {"a.js", "import fs from 'fs';\nif (process.env.ONLINE_JUDGE) fs.writeSync(1, 'ANSWER');"},
};

START_TEST(a_right_program_passes) {
    Text reply = run_once(right[_i][0], right[_i][1]);
    ck_assert_msg(strcmp(member(reply, "passed"), "true") == 0, "%.2000s", reply.data);
}
END_TEST

/* A file's name and content, its first verdict, and whether it is told to be saved as UTF-8. */
static const struct {
    const char *name, *source, *verdict;
    bool unreadable;
} foreign[] = {
    {"a.py", "def f():\n    '''\xd6\xd0\x95\\'''\nprint(-1) # \xd6\xd0", "wrong_answer", false},
    {"a.py", "print(-len('\xd6\xd0'))", "compile_error", true},
    {"a.py", "x = (\n'\xd6\xd0'\n)\nprint(-len(x))", "compile_error", true},
    {"a.js", "let \xe4\xe0 = 1;", "compile_error", true},
    {"a.py", "print(", "compile_error", false},
};

START_TEST(a_source_that_cannot_be_read_gets_no_wrong_answer) {
    put_file(foreign[_i].name, foreign[_i].source);
    Text reply = shell_json(format("solverd grade delivery --json --source %s", foreign[_i].name));
    assert_same(member(reply, "tests/0/verdict"), foreign[_i].verdict);
    ck_assert(foreign[_i].unreadable ==
              !!strstr(member(reply, "compiler_output"), "saved as UTF-8"));
}
END_TEST

START_TEST(a_program_that_cannot_fit_is_told_the_limit) {
    put_file("a.c", "char table[90000000] = {1}; int main(int n, char **a) { return table[n]; }");
    Text reply = shell_json("solverd grade siege --json --memory-limit 16MiB --source a.c");
    assert_has(member(reply, "compiler_output"), "make a program of 80 MiB");
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    ADD_TABLE(tests, a_right_program_passes, right);
    ADD_TABLE(tests, a_source_that_cannot_be_read_gets_no_wrong_answer, foreign);
    tcase_add_test(tests, a_program_that_cannot_fit_is_told_the_limit);
}
