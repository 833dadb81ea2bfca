/* Hints and compile errors that name the student's own line. In each source, that line has the word
 * HERE in a comment. */
#include "tests/support/own_problem.h"

#define C_START                                                                                    \
    "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\nint n; scanf(\"%d\", &n);\n"
#define CPP_START                                                                                  \
    "#include <algorithm>\n#include <cstdio>\n#include <vector>\nint main() {\nint n; "            \
    "scanf(\"%d\", &n);\n"
#define JAVA_START                                                                                 \
    "import java.util.*;\nclass Twice {\npublic static void main(String[] words) throws "          \
    "Exception {\nScanner in = new Scanner(System.in); int n = in.nextInt();\n"

typedef struct {
    const char *file, *source, *id, *words;
} Case;

static const Case hints[] = {
    {"a.c", C_START "int a[4], b[4] = {0};\na[n] = 1; // HERE\nprintf(\"%d\", b[0]); }",
     "undefined-behaviour", "uses index 4 of an array of 4."},
    {"a.c", C_START "int big = n * 1000000000; // HERE\nprintf(\"%d\", big); }",
     "undefined-behaviour", "computes 4 * 1000000000, which does not fit in the type int."},
    {"a.c",
     C_START
     "int *a = malloc(4 * n);\nfor (int i = 0; i <= n; i++)\na[i] = i; // HERE\nprintf(\"%d\", "
     "a[1] + n); }",
     "undefined-behaviour", "outside an array"},
    {"a.c",
     C_START "for (int i = 0; i < 9000; i++) fputs(\"debug\\n\", stderr);\nprintf(\"%d\", 8 / (n - "
             "4)); // HERE\n}",
     "crashes", "divides by zero"},
    {"a.c", C_START "int *p = n > 99 ? &n : 0;\n*(volatile int *)p = n; // HERE\n}", "crashes",
     "null pointer"},
    {"a.c", C_START "long long twice = 2 * n;\nprintf(\"%I64d!\", twice); // HERE\n}",
     "compiler-warning", "Use %lld"},
    {"a.c", C_START "// HERE, see C:\\\nn *= 2;\nprintf(\"%d\", n); }", "compiler-warning",
     "backslash"},
    {"a.cpp",
     "#include <cstdio>\nint twice(int n) {\nn *= 2;\n} // HERE\nint main() { printf(\"%d\", "
     "twice(9)); }",
     "compiler-warning", "without returning"},
    {"a.cpp",
     CPP_START "std::vector<int> v; v.reserve(99);\nv[n] = 1; // HERE\nprintf(\"%d\", n); }",
     "undefined-behaviour", "index outside a vector"},
    {"a.cpp", CPP_START "std::vector<int> v(2);\nv.at(n) = 1; // HERE\n}", "crashes",
     "throws out_of_range"},
    {"a.cpp",
     CPP_START
     "std::vector<int> v(n, 1);\nstd::sort(v.begin(), v.end() + 1); // HERE\nprintf(\"%d\", n); }",
     "undefined-behaviour", "outside an array"},
    {"Twice.java", JAVA_START "new ArrayList<Integer>().get(n); // HERE\n} }", "crashes",
     "IndexOutOfBoundsException"},
    {"x.java",
     JAVA_START "new Thread(() -> {\nSystem.out.println(n / (n - n)); // HERE\n}).start(); } }",
     "crashes", "ArithmeticException"},
    {"a.py", "def get(values, n):\n    return values[n]  # HERE\nprint(get([], int(input())))\n",
     "crashes", "IndexError"},
    {"a.py",
     "import threading\ndef work():\n    print({}[input()])  # "
     "HERE\nthreading.Thread(target=work).start()\n",
     "crashes", "KeyError"},
    {"a.py", "import json\nprint(json.loads('x'))  # HERE\n", "crashes", "JSONDecodeError"},
    {"a.py", "print(2 * int(input()))\ninput('Press Enter')  # HERE\n", "crashes",
     "waits for more input"},
    {"a.js", "const rows = [];\nconsole.log(rows[1].length); // HERE\n", "crashes", "TypeError"},
    {"a.mjs", "import fs from 'fs';\nfs.readFileSync(0).map(7); // HERE\n", "crashes", "TypeError"},
};

static Text grade_case(const Case *given, const char **line) {
    make_problem("pair sample 4; for n in 5 6 7; do pair $n $n; done");
    put_file(given->file, given->source);
    *line =
        format("%d", next_int(&(const char *){shell(format("grep -n HERE %s", given->file)).out}));
    return grade_problem(format("--report student --source %s", given->file));
}

/* `place` is the path of an object with `line` and `source_lines`, with a slash after it. */
static void assert_shows_line(Text report, const char *place) {
    const char *line = member(report, format("%sline", place));
    const char *first = member(report, format("%ssource_lines/first", place));
    assert_has(member(report,
                      format("%ssource_lines/lines/%d", place, next_int(&line) - next_int(&first))),
               "HERE");
}

START_TEST(a_hint_names_the_line) {
    const char *line = NULL;
    Text report = grade_case(&hints[_i], &line);
    assert_has(report.data, hints[_i].words);
    assert_same(member(report, "hints/0/id"), hints[_i].id);
    assert_same(member(report, "hints/0/file"), hints[_i].file);
    assert_same(member(report, "hints/0/line"), line);
    assert_has(member(report, "hints/0/summary"), format("Line %s ", line));
    assert_shows_line(report, "hints/0/");
}
END_TEST

static const Case errors[] = {
    {"a.c", C_START "n +; // HERE\n}"},
    {"a.cpp", CPP_START
     "struct P { int x; };\nstd::vector<P> v(n);\nstd::sort(v.begin(), v.end()); // HERE\n}"},
    {"Work.java", "public class Main {\nvoid f() {\nint x = \"\"; // HERE\n}\npublic static "
                  "void main(String[] words) {} }"},
    {"a.py", "n = 1\nif n  # HERE\n    print(n)\n"},
    {"a.py", "n = 1\n  n = 2  # HERE\n"},
    {"a.js", "let n = 1;\nlet n = 2; // HERE\n"},
};

START_TEST(a_compile_error_names_the_line) {
    const char *line = NULL;
    Text report = grade_case(&errors[_i], &line);
    assert_same(member(report, "verdict"), "compile_error");
    assert_same(member(report, "file"), errors[_i].file);
    assert_same(member(report, "line"), line);
    assert_shows_line(report, "");
}
END_TEST

START_TEST(an_example_says_if_its_output_is_cut) {
    make_problem("pair sample 4; pair 1 5");
    assert_same(member(grade_problem("-- seq 30"), "example/output_is_cut"), "(absent)");
    assert_same(member(grade_problem("-- seq 31"), "example/output_is_cut"), "true");
}
END_TEST

START_TEST(harmless_warnings_and_right_programs_get_no_hint) {
    make_problem("pair sample 4; pair 1 5");
    put_file("wrong.c", C_START "long long a = n; char text[9];\nscanf(\"%s\", "
                                "&text);\nprintf(\"%ld %d\", a, sizeof a); }");
    assert_same(member(grade_problem("--source wrong.c"), "hints"), "[]");
    put_file("right.c", "int f(void) {}\n" PRINTING("2 * n"));
    assert_same(member(grade_problem("--source right.c"), "hints"), "[]");
}
END_TEST

START_TEST(a_header_is_named_and_the_mark_needs_no_sanitizer) {
    make_problem("pair sample 4; pair 1 5; pair 2 6; cd ..; put work/lib/half.h 'int half(int n) "
                 "{' 'return 8 / (n % 2); }'; "
                 "put bin/gcc '#!/bin/sh' 'case $* in *-fsanitize*) exit 1;; esac; exec "
                 "/usr/bin/gcc \"$@\"'; chmod -R a+rx .");
    put_file("work/main.c", "#include \"half.h\"\n" PRINTING("half(n) + 2"));
    assert_has(member(grade_problem("--source work"), "hints/0/summary"),
               "Line 2 of lib/half.h divides by zero");
    Text report = shell_json("PATH=$PWD/bin:$PATH solverd grade ./p --json --source work");
    assert_same(member(report, "score"), "50");
    assert_same(member(report, "hints/0/id"), "crashes");
    assert_same(member(report, "hints/0/line"), "(absent)");
}
END_TEST

/* The index that fails is the first value of the input, which differs from seed to seed. */
START_TEST(a_large_public_test_stands_in_for_a_scored_one) {
    shell("sed 's/^    int served = 0;/    static volatile char seen[2]; if (moves > 5000) "
          "seen[people[0].x * 1000 + 99999999] = 1;\\n&/' '" SOURCE_DIR
          "/solvers/delivery/solution.c' > a.c");
    Text report =
        shell_json("solverd grade delivery --seed 7 --report student --json --source a.c");
    assert_same(member(report, "hints/0/id"), "crashes");
    assert_same(member(report, "public_test/confirmed"), "true");
    const char *index =
        shell(format("%s | awk 'NR == 2 { printf \"%%.0f\", $1 * 1000 + 99999999 }'",
                     member(report, "public_test/command")))
            .out;
    assert_has(member(report, "hints/0/summary"), format("uses index %s of an array of 2.", index));
    assert_same(shell("solverd grade delivery --seed 8 --report student --json --source a.c").out,
                report.data);
}
END_TEST

void add_tests(TCase *tests) {
    skip_without_sandbox();
    tcase_add_loop_test(tests, a_hint_names_the_line, 0, COUNT_OF(hints));
    tcase_add_loop_test(tests, a_compile_error_names_the_line, 0, COUNT_OF(errors));
    tcase_add_test(tests, an_example_says_if_its_output_is_cut);
    tcase_add_test(tests, harmless_warnings_and_right_programs_get_no_hint);
    tcase_add_test(tests, a_header_is_named_and_the_mark_needs_no_sanitizer);
    tcase_add_test(tests, a_large_public_test_stands_in_for_a_scored_one);
}
